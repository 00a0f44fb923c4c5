"""Opening, migrating and writing to SQLite or PostgreSQL."""
