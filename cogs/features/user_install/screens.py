"""What a user install adds to a game's board and to More, and its private questions."""

from cogs.features.user_install import actions
from cogs.games import seat_labels
from cogs.ui import match_actions
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import BLUE, RED, Component, Screen, button, notice, row
from cogs.ui.words import Words
from rules.match import MatchView
from rules.match.parts import Status


def row_below(match: MatchView, words: Words) -> Component | None:
    """The usual last row, followed by a button for what no timer can do here."""
    more = button(words("more"), actions.more(match.id))
    if match.status is Status.LOBBY:
        return row(button(words("options"), match_actions.options(match.id)), more)
    has_hint = match.is_open and match.coaching
    last = None
    if match.awaits_computer:
        last = button(words("refresh"), actions.refresh(match.id))
    elif match.is_open and not match.alone:
        last = button(words("claim"), actions.ask_to_claim(match.id, match.turn))
    return row(
        button(words("describe"), match_actions.describe(match.id)),
        more,
        button(words("hint"), match_actions.hint(match.id)) if has_hint else None,
        last,
    )


def more_buttons(match: MatchView, words: Words) -> list[Component]:
    """A button for each command that a friend who has installed nothing would miss."""
    buttons = [own_data_button(words), button(words("show-board"), actions.show_board(match.id))]
    if match.status is Status.PLAYING and not match.alone:
        buttons.append(button(words("ask-to-end"), actions.ask_to_end(match.id)))
    return buttons


def claim(match: MatchView, words: Words) -> Screen:
    late = seat_labels(match.game, match.seats, words).tag(match.to_move or 1)
    duel = int(len(match.position.playing()) == 2)
    return notice(
        words("claim-about", player=late, duel=duel),
        button(words("claim-turn"), actions.claim(match.id, match.turn, False), BLUE),
        button(words("claim-game", duel=duel), actions.claim(match.id, match.turn, True), RED),
        button(words("never-mind"), match_actions.dismiss()),
    )


def already_playing(match: MatchView, another: CustomId, words: Words) -> Screen:
    """It offers the way back to a board that was deleted, or is lost in the chat."""
    return notice(
        words("already-playing", game=words(f"game-{match.game}")),
        button(words("show-board"), actions.show_board(match.id), BLUE),
        button(words("start-another"), another),
    )


def own_data_button(words: Words) -> Component:
    """The way to one's data for a friend who has not installed the app, and so has no /privacy."""
    return button(words("privacy-title"), actions.own_data())
