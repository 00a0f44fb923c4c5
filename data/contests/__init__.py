"""The storage that all contests share."""
