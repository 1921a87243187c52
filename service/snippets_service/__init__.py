"""The HTTP service, pages and command line. This package has no public Python API."""
