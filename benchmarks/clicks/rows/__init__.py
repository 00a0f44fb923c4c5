"""Each measurement here takes the scratch folder and the sizes, and returns lines of the report."""
