"""This feature's screens. They are pure functions."""
