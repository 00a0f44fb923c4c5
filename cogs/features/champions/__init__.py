"""Champions: podiums and their posts, titles, the crown and the role."""
