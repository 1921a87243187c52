"""What scripted cheats gain over honest play. docs/players/cheats.md gives the method."""
