"""HTTP: accounts, routes, streams, the console and the web table."""
