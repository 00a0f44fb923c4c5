"""Screens are pure: what a viewer may know goes in, and Discord's components come out."""
