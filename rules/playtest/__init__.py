"""The playtest lab: many games through the real rules, and what they show."""
