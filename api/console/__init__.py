"""The operators' console: server-rendered pages under /console/."""
