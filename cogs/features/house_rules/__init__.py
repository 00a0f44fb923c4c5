"""Choosing, testing and sharing house rules."""
