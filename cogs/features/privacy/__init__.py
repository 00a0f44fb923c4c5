"""/privacy: telling people what is stored about them, exporting it and erasing it."""
