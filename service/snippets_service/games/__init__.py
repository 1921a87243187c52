"""The rules of each game, as pure functions: no framework, no I/O and no clock."""
