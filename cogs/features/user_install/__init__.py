"""Playing where the bot is no member, through a person's own install of the app."""
