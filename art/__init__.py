"""These modules describe the tiles as SVG, and `python -m art` draws them. They are not shipped."""
