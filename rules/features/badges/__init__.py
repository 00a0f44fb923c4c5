"""Badges for games that make a story. `catalogue.py` lists them, and `awards.py` gives them."""
