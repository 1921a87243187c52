"""The referee of Snippets."""
