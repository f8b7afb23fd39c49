"""The routes of disputes, and those that only operators may use."""
