"""A sample of each screen of /play."""

from cogs.features.pairing import screens
from cogs.features.pairing.blocking import block_panel
from cogs.samples import PLAYER, SampleGames, Samples
from rules.features.pairing.people import Player
from rules.features.pairing.search import SEARCH_SECONDS, Search
from rules.match.parts import Pace

_BOT_ID = 2


def all_screens(games: SampleGames) -> Samples:
    game, words, now = next(iter(games.by_name.values())), games.words, games.engine.clock()
    name, pace, finished = game.name, Pace.LIVE, game.finished.seen_by(None)
    search = Search(
        user_id=PLAYER.id,
        name="Baobab 17",
        language=words.language,
        channel_id=games.origin.channel_id,
        guild_id=games.origin.guild_id,
        anyone=True,
        game=name,
        pace=pace,
        rating=0,
        starts_at=now,
        ends_at=now + SEARCH_SECONDS[pace],
        seen_at=now,
        asked=False,
        look_at=now,
        revision=0,
    )
    offer = screens.Offer(name, pace, anyone=True, this_server=True, bot_id=_BOT_ID)
    return {
        "play choices": screens.choices(offer, Player(), words),
        "play first DM": screens.first_dm(name, search.name, words),
        "play closed DMs": screens.dms_closed(name, pace, words),
        "play waiting": screens.waiting(search, now, words, lambda _name: True),
        "play still there": screens.still_there(search, words),
        "play found": screens.found(finished, words),
        "play nobody came": screens.ended(search, _BOT_ID, words),
        "play block": block_panel(finished, [2], [2], words),
        "play unblock": screens.unblock_question(name, pace, words),
    }
