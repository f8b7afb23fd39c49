"""The routes of reports and sanctions."""
