"""What every route shares: JSON, errors, language, paging and the way in from the server."""
