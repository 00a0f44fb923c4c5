"""The queries of each feature that stores something."""
