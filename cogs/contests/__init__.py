"""The screens and the work in Discord that all contests share."""
