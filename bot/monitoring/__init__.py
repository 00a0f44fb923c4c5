"""What a host can see of the running bot: its log, its health and its metrics."""
