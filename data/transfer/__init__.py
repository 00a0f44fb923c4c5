"""Whole databases: backing one up, and moving one to another."""
