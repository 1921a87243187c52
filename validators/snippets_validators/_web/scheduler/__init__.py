"""Decides which request goes next, and sends it from a background thread."""
