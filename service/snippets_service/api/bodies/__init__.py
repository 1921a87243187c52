"""What requests carry, and the replies that belong to no game."""
