"""The screens of /play: the three choices, the wait, and the messages that end it."""

from typing import NamedTuple

from cogs.features.pairing import actions
from cogs.features.play import actions as play_actions
from cogs.features.settings.screens import switch_button
from cogs.games import SCREENS, title
from cogs.ui.links import board_link
from cogs.ui.parts import (
    BLUE,
    GREEN,
    RED,
    Component,
    Screen,
    button,
    divider,
    notice,
    panel,
    row,
    rows,
    small,
    text,
    timestamp,
)
from cogs.ui.words import CanUse, Words, only_usable
from rules.features.pairing.people import Player
from rules.features.pairing.search import Search, format_of, table_sizes, terms_of
from rules.games import GAMES
from rules.games.house_rules import CLASSIC
from rules.match import MatchView
from rules.match.parts import Pace


class Offer(NamedTuple):
    """The game on offer, and whom the person can play from where they are."""

    game: str
    pace: Pace
    anyone: bool
    this_server: bool
    bot_id: int


def choices(offer: Offer, player: Player, words: Words) -> Screen:
    game, pace = offer.game, offer.pace
    anyone = button(words("pairing-anyone"), actions.search(game, pace, True), GREEN, "🌐")
    server = button(words("pairing-server"), actions.search(game, pace, False), BLUE, "🏠")
    with_people = offer.anyone or offer.this_server
    return panel(
        text(title(game, words), _terms(game, pace, words) if with_people else ""),
        text(f"**{words('pairing-choose')}**"),
        row(
            anyone if offer.anyone else None,
            server if offer.this_server else None,
            _computer_button(game, offer.bot_id, words),
        ),
        text(small(_about_company(offer, player, words))),
        divider(),
        *rows(_switches(offer, player, words)),
        colour=SCREENS[game].colour,
    )


def _terms(game: str, pace: Pace, words: Words) -> str:
    sizes, terms, which = table_sizes(game), terms_of(game, pace), format_of(game)
    seconds = terms.live_seconds if pace is Pace.LIVE else terms.slow_seconds
    players = words("pairing-players", number=sizes[0])
    if len(sizes) > 1:
        players = words("pairing-players-range", fewest=sizes[0], most=sizes[-1])
    if which != CLASSIC:
        players = f"{words(f'format-{which.name}')}, {players}"
    return f"{players}. {words(f'pace-{pace}', time=words.duration(seconds))}."


def _about_company(offer: Offer, player: Player, words: Words) -> str:
    names = words("pairing-own-name" if player.shows_name else "pairing-made-up-name")
    if not offer.anyone:
        names = words("refusal-anyone-off")
    return f"{words('pairing-in-dms')} {names}" if offer.anyone or offer.this_server else names


def _switches(offer: Offer, player: Player, words: Words) -> list[Component]:
    game, pace = offer.game, offer.pace
    switches = [
        button(words(f"game-{other}"), actions.offer(other, pace), emoji=SCREENS[other].icon)
        for other in GAMES
        if other != game
    ]
    if offer.anyone or offer.this_server:
        switches.insert(0, _other_pace_button(game, pace, words))
    if offer.anyone:
        name = actions.show_name(game, pace, not player.shows_name)
        switches.append(switch_button("pairing-show-name", player.shows_name, name, words))
    if player.blocked:
        unblock = actions.unblock_all(game, pace, False)
        switches.append(button(words("pairing-blocked", number=player.blocked), unblock))
    return switches


def _other_pace_button(game: str, pace: Pace, words: Words) -> Component:
    if pace is Pace.LIVE:
        return button(words("pairing-slow"), actions.offer(game, Pace.SLOW))
    return button(words("pairing-live"), actions.offer(game, Pace.LIVE))


def _computer_button(game: str, bot_id: int, words: Words) -> Component:
    """It opens the lobby that a challenge to the bot would open."""
    challenge = play_actions.another(game, None, bot_id, format_of(game).name)
    return button(words("pairing-computer"), challenge, emoji="🤖")


def unblock_question(game: str, pace: Pace, words: Words) -> Screen:
    return notice(
        words("pairing-unblock-question"),
        button(words("pairing-unblock-all"), actions.unblock_all(game, pace, True), RED),
        button(words("never-mind"), actions.offer(game, pace)),
    )


def first_dm(game: str, name: str, words: Words) -> Screen:
    """Sending this shows that the person's DMs are open. It is never edited."""
    news = words("pairing-first-dm", game=words(f"game-{game}"))
    return notice(f"{news} {words('pairing-shown-as', player=words.person_name(name))}")


def dms_closed(game: str, pace: Pace, words: Words) -> Screen:
    again = button(words("pairing-try-again"), actions.offer(game, pace), BLUE)
    return notice(words("pairing-dms-closed"), again)


def waiting(search: Search, now: float, words: Words, can_use: CanUse) -> Screen:
    """Another process may start the game, so this says nothing that would then be untrue."""
    looking = words("pairing-looking-anyone" if search.anyone else "pairing-looking-server")
    delayed = words("pairing-delayed", time=timestamp(search.starts_at))
    meanwhile = only_usable(words("pairing-meanwhile"), can_use)
    return panel(
        text(title(search.game, words), _terms(search.game, search.pace, words)),
        text(
            f"🔎 {looking}",
            delayed if search.starts_at > now else "",
            words("pairing-until", time=timestamp(search.ends_at)),
        ),
        text(
            small(words("pairing-shown-as", player=words.person_name(search.name))),
            small(meanwhile) if meanwhile else "",
        ),
        row(button(words("pairing-cancel"), actions.cancel())),
        colour=SCREENS[search.game].colour,
    )


def found(match: MatchView, words: Words) -> Screen:
    return notice(words("pairing-found"), board_link(match, words))


def still_there(search: Search, words: Words) -> Screen:
    game = words(f"game-{search.game}")
    return notice(
        words("pairing-still-there", game=game, time=timestamp(search.ends_at)),
        button(words("pairing-here"), actions.still_here(), GREEN),
        button(words("pairing-cancel"), actions.cancel()),
    )


def ended(search: Search, bot_id: int, words: Words) -> Screen:
    game = words(f"game-{search.game}")
    may_be_slower = search.pace is Pace.LIVE and search.anyone and not search.asked
    again = button(words("pairing-again"), actions.offer(search.game, search.pace))
    return notice(
        words("pairing-no-answer" if search.asked else "pairing-nobody", game=game),
        _computer_button(search.game, bot_id, words),
        # This is a DM, from which nobody can search a server.
        again if search.anyone else None,
        _other_pace_button(search.game, search.pace, words) if may_be_slower else None,
    )
