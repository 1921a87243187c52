"""A package, so that pytest can keep one browser for just these tests."""
