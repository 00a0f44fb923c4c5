"""Win chances, and what is built on them: the hard level, hints and reviews."""
