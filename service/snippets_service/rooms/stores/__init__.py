"""Where rooms are kept: SQLite for one machine, Redis for many."""
