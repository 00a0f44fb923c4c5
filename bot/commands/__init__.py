"""One module for each `stampede` command. Heavy imports wait until the command runs."""
