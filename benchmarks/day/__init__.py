"""Count the requests of a simulated day, and work out how many servers the global limit allows."""
