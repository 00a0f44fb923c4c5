"""Who may organise a tournament."""

from cogs.platform.permissions import lacking, require_server
from cogs.platform.reply import Reply
from rules.refusal import Refusal


def require_organiser(reply: Reply) -> None:
    """Anyone with Manage Events may organise, so that no tournament depends on one person."""
    require_server(reply)
    if lacking(reply.interaction.permissions, ["manage_events"]):
        raise Refusal("organisers-only")
