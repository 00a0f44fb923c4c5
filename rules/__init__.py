"""The games, their computer players, and the engine that runs matches."""
