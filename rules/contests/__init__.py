"""What all contests share. A contest is a feature that people join, and that pairs them itself."""
