"""A host watches the running bot through its log, its health and its metrics."""
