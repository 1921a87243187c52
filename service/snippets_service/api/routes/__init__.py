"""One module for each group of routes. app.py lists them."""
