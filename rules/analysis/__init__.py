"""Win chances, and all that is built on them: hard players, hints and reviews."""
