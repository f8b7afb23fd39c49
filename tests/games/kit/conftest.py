import json
from pathlib import Path

import pytest


@pytest.fixture
def log_vectors():
    path = Path(__file__).parents[4] / "shared/design/log-vectors.json"
    if not path.exists():
        pytest.skip("the log's test values are not beside the checkout")
    return json.loads(path.read_bytes())
