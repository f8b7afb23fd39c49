"""Signing up, in and out, and one's own account."""

from typing import Unpack

from turnlog_client.connection import Connection, given, path, random_hex
from turnlog_client.types import (
    AccountChange,
    Me,
    NewPushSubscription,
    Player,
    PushSubscription,
    Session,
)


class Accounts(Connection):
    def sign_up(self, name: str, password: str | None = None, *, bot: bool = False) -> Session:
        """With no password, a guest. The token is kept for later calls, as with `sign_in`."""
        body = given({"name": name, "password": password, "bot": bot or None})
        body["retry_secret"] = random_hex()
        return self._keep(self.request("POST", "/players", body=body, repeatable=True))

    def sign_in(self, name: str, password: str) -> Session:
        body = {"name": name, "password": password}
        return self._keep(self.request("POST", "/tokens", body=body))

    def sign_in_by_link(self, link: str) -> Session:
        """With a one-time link, or just the secret that follows its `#/sign-in/`."""
        secret = link.partition("?")[0].rpartition("/")[2]
        return self._keep(self.request("POST", "/tokens/from-link", body={"secret": secret}))

    def sign_in_by_jwt(self, jwt: str) -> Session:
        """As an app's player, with a JWT from the identity provider that the app trusts."""
        return self._keep(self.request("POST", "/tokens", body={"jwt": jwt}, repeatable=True))

    def sign_out(self) -> None:
        self.request("DELETE", "/tokens/current")
        self.token = None

    def me(self) -> Me:
        return self.request("GET", "/me")

    def update_me(self, **change: Unpack[AccountChange]) -> Me:
        return self.request("PATCH", "/me", body=change)

    def delete_me(self) -> None:
        self.request("DELETE", "/me")
        self.token = None

    def player(self, id: str) -> Player:
        return self.request("GET", path("/players/{}", id))

    def push_key(self) -> str:
        """The `applicationServerKey` with which a browser subscribes to Web Push."""
        return self.request("GET", "/push/key")["key"]

    def add_push_subscription(self, subscription: NewPushSubscription) -> PushSubscription:
        """With the browser's own subscription object."""
        return self.request("POST", "/me/push-subscriptions", body=subscription, repeatable=True)

    def remove_push_subscription(self, endpoint: str) -> None:
        body = {"endpoint": endpoint}
        self.request("DELETE", "/me/push-subscriptions", body=body, repeatable=True)

    def _keep(self, session: Session) -> Session:
        self.token = session["token"]
        return session
