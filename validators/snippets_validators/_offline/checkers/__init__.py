"""The checkers that read a word's own entry. Those that take it apart are in `morphology`."""
