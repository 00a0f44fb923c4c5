"""Storage: the engine's store on SQLite or PostgreSQL."""
