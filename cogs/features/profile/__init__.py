"""/stats, which shows what a person has achieved. The other features supply its lines."""
