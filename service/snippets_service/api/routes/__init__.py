"""One module for each group of routes. bootstrap.py lists them."""
