"""Players' complaints, and operators' rulings on them."""
