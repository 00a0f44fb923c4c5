"""The machinery between Discord and the cogs: answering in time, and delivering in order."""
