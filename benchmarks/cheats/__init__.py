"""What scripted cheats gain over honest play. docs/cheats.md gives the method."""
