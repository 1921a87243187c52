"""Rooms: seats, a clock and live views round any game. `service.Rooms` is the way in."""
