"""The OpenAPI document, beyond what FastAPI reads from the routes."""
