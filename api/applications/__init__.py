"""The routes with which an app keeps its players."""
