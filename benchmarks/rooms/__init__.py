"""How rooms hold up on a real server. Run `python -m benchmarks.rooms`."""
