"""What touches the world for rooms: SQLite, Redis, and the referee as games see it."""
