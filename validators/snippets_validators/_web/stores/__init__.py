"""Where findings and the state of pacing are kept: SQLite, or Redis."""
