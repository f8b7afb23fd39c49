import json
from pathlib import Path

import pytest


@pytest.fixture
def log_vectors():
    return json.loads((Path(__file__).parents[3] / "docs/examples/log-vectors.json").read_bytes())
