"""Running the service: its socket, its workers and their tuning."""
