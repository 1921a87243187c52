"""What each command, and the passing of time, does to a game."""
