"""How passwords are hashed."""

from django.contrib.auth.hashers import Argon2PasswordHasher


class OneThreadArgon2(Argon2PasswordHasher):
    """Django's memory and passes. Its eight threads would take every core away from actions."""

    parallelism = 1
