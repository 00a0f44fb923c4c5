"""One folder for each feature. `bot/wiring.py` lists them."""
