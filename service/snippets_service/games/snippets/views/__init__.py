"""What a game shows: the view of each seat, and the recap."""
