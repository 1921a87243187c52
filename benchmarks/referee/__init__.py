"""The referee's speed and memory. Run `python -m benchmarks.referee`."""
