"""The queries behind the engine's own store."""
