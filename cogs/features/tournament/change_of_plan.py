"""Telling those who have joined a tournament that it has moved, or will not take place."""

import logging
from typing import Any

from cogs.cog import Cog
from cogs.delivery.side_messages import nonce
from cogs.features.tournament.reminding import MOST_PINGED
from cogs.platform.failures import UNDELIVERED, brief
from cogs.platform.messages import mentioning, sent
from cogs.platform.reply import Reply
from cogs.ui.parts import full_date, notice, small
from cogs.ui.words import Words
from rules.features.tournament.state import Phase, Snapshot, Tournament

log = logging.getLogger(__name__)


async def tell_entrants(cog: Cog, reply: Reply, before: Snapshot, after: Tournament) -> None:
    """Ping them in the channel, unless their pings are off. The organiser knows it already."""
    if not (news := _news(before, after)):
        return
    people = [
        each.user_id
        for each in before.entrants
        if (each.waiting or each.queued)
        and each.user_id != reply.user_id
        and (await cog.engine.settings.of_person(each.user_id)).pings
    ]
    channel = cog.client.get_partial_messageable(after.channel_id)
    for at in range(0, len(people), MOST_PINGED):
        some = people[at : at + MOST_PINGED]
        screen = notice(f"🏆 {news}\n{small(' '.join(f'<@{each}>' for each in some))}")
        message: dict[str, Any] = sent(screen) | {"allowed_mentions": mentioning(some)}
        once = nonce("change", after.id, before.tournament.revision, at)
        await cog.pacer.wait()
        try:
            await channel.send(**message, nonce=once)
        except UNDELIVERED as error:  # The tournament's own message still shows the change.
            log.info("A tournament's players were not told of a change (%s)", brief(error))


def _news(before: Snapshot, after: Tournament) -> str:
    if before.phase is not Phase.WAITING:
        return ""
    words = Words(after.language)
    about = {"game": words(f"game-{after.game}"), "time": full_date(after.starts_at)}
    if after.outcome:
        return words("tournament-news-off", **about)
    has_moved = after.starts_at != before.tournament.starts_at
    return words("tournament-news-moved", **about) if has_moved else ""
