#!/usr/bin/env python
"""The same as the `turnlog` command."""

from config.command import main

if __name__ == "__main__":
    main()
