"""Keeping the names in the rankings up to date."""

from cogs.platform.nicknames import Nicknames
from cogs.platform.reply import Reply
from rules.features.rankings.ratings import Ratings


async def current_names(
    nicknames: Nicknames, ratings: Ratings, reply: Reply, stored: dict[int, str]
) -> dict[int, str]:
    """Look up these people's present names, and store those that have changed.

    Without the privileged members intent, Discord does not tell the bot of a new nickname.
    """
    members = await nicknames.members(reply.guild_id, stored) or {}
    changed = {
        member.id: member.display_name
        for member in (reply.interaction.user, *members.values())
        if stored.get(member.id, member.display_name) != member.display_name
    }
    if changed:
        await ratings.rename(reply.guild_id, changed)
    return stored | changed
