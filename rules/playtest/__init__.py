"""The playtest lab, in which computers play many games to measure a set of rules."""
