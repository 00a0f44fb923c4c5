"""The row below the board of a game in a user install, and its private panels."""

from cogs.features.user_install import actions
from cogs.games import SCREENS, seat_labels, title
from cogs.ui import match_actions
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import BLUE, RED, Component, Screen, button, notice, panel, row, text
from cogs.ui.words import Words
from rules.match import MatchView
from rules.match.parts import Status


def row_below(match: MatchView, words: Words) -> Component | None:
    """It has a button for what no timer can do here. That takes the place of Rules, under More."""
    more = button(words("more"), actions.more(match.id))
    if match.status is Status.LOBBY:
        return row(button(words("options"), match_actions.options(match.id)), more)
    first = None
    if match.awaits_computer:
        first = button(words("refresh"), actions.refresh(match.id))
    elif match.is_open and not match.alone:
        first = button(words("claim"), actions.ask_to_claim(match.id, match.turn))
    has_room = not (match.is_open and match.votes)  # A vote's buttons leave none for a second line.
    has_hint = has_room and match.is_open and match.coaching
    return row(
        first,
        button(words("hint"), match_actions.hint(match.id)) if has_hint else None,
        button(words("log"), match_actions.log(match.id)) if has_room else None,
        button(words("describe"), match_actions.describe(match.id)),
        more,
    )


def more(match: MatchView, user_id: int, words: Words) -> Screen:
    """It has a button for each command that a player may lack, and one for the usual More."""
    seat = match.seat_of(user_id)
    playing = match.status is Status.PLAYING and seat in match.still_in
    return panel(
        text(title(match.game, words)),
        row(
            button(words("rules"), match_actions.own_rules(match.id)),
            button(words("details"), match_actions.more(match.id)),
            own_data_button(words),
        ),
        row(
            button(words("show-board"), actions.show_board(match.id)) if seat else None,
            button(words("ask-to-end"), actions.ask_to_end(match.id))
            if playing and not match.alone
            else None,
            button(words("leave-yes"), actions.ask_to_leave(match.id)) if playing else None,
        ),
        colour=SCREENS[match.game].colour,
    )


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
