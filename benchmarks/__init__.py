"""Each benchmark is run from the top folder, as `python -m benchmarks.NAME`."""
