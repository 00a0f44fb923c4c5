"""Working with Discord: receiving a click, replying, permissions, rate limits and emoji."""
