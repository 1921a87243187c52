"""What words exist: readers for each source, the index builder and the read-only index."""
