"""The sources of the tiles, as SVG. `python -m art` draws them; none of this is shipped."""
