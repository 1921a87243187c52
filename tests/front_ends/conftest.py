import pytest

from tests.rooms.clients import client_for
from tests.servers import running_server


@pytest.fixture(scope="session")
def server():
    with running_server() as running:
        yield running


@pytest.fixture(scope="session")
def client(server):
    with client_for(server) as opened:
        yield opened


@pytest.fixture
def document(client):
    """The OpenAPI document as it is served. Each test has a copy of its own."""
    return client.get("/openapi.json").raise_for_status().json()
