"""Prints, as JSON, what programs can use of the Python client in a folder, as describe.py does."""

import importlib
import json
import sys

from tests.upgrades.describe import described

if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    client, types = map(importlib.import_module, ("turnlog_client", "turnlog_client.types"))
    assert client.__file__.startswith(sys.argv[1])
    offered = {client: client.__all__, types: [name for name in vars(types) if name[0].isupper()]}
    python = {
        f"{module.__name__}:{name}": described(getattr(module, name), True)
        for module, names in offered.items()
        for name in names
        if name not in vars(importlib.import_module("typing"))
    }
    print(json.dumps({"settings": [], "commands": {}, "tasks": {}, "python": python}))
