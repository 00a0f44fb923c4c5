"""The measurements. Each takes the scratch folder and the sizes, and returns lines of the table."""
