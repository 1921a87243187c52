"""Scoring one round from its pads, its verdicts and the group's decisions."""
