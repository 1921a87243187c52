"""The pages: plain files that use only the public API."""

from snippets_service.pages.routes import add_pages

__all__ = ["add_pages"]
