"""Where findings and the state of rate limits are kept: SQLite, or Redis."""
