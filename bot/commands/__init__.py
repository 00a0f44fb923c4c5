"""Each `stampede` command has a module here. Slow imports wait until the command runs."""
