"""Telling people who have asked for it that a lobby has a free seat."""
