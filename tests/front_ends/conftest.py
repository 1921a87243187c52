import pytest


@pytest.fixture
def document(client):
    """The OpenAPI document as it is served. Each test has a copy of its own."""
    return client.get("/openapi.json").raise_for_status().json()
