"""Installers for the outside programs that the tests need.

Each has `install()`, which is quick when there is nothing to do, and raises `RuntimeError` with
the reason when it cannot finish. They use only the standard library.
"""
