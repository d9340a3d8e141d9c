import pytest

import agrijev
from agrijev.server.app import create_app


@pytest.fixture
def model(tiny_llama):
    return agrijev.load(tiny_llama, layout="inventory-first", dtype="float32")


@pytest.fixture
def start(model, serve):
    return lambda **options: serve(create_app(model, "tiny", "2027-01-01", **options))
