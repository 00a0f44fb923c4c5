"""The rules of each feature that has any."""
