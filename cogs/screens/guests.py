"""The private panels of a game in a user install."""

from cogs import actions
from cogs.screens.games import SCREENS, cast_of, title
from cogs.screens.parts import BLUE, RED, Screen, button, notice, panel, row, text
from cogs.words import Words
from rules.engine.match import Table
from rules.engine.parts import Status


def more(table: Table, user_id: int, words: Words) -> Screen:
    """A button for each command that a player there may lack, and the way to the usual More."""
    seat = table.seat_of(user_id)
    playing = table.status is Status.PLAYING and seat in table.still_in
    return panel(
        text(title(table.game, words)),
        row(
            button(words("rules"), actions.own_rules(table.id)),
            button(words("details"), actions.more(table.id)),
            button(words("privacy-title"), actions.own_data()),
        ),
        row(
            button(words("show-board"), actions.show_board(table.id)) if seat else None,
            button(words("ask-to-end"), actions.ask_to_end(table.id))
            if playing and not table.alone
            else None,
            button(words("leave-yes"), actions.ask_to_leave(table.id)) if playing else None,
        ),
        colour=SCREENS[table.game].colour,
    )


def with_own_data(screen: Screen, words: Words) -> Screen:
    """For a private panel that a friend with no `/privacy` can reach."""
    own_data = button(words("privacy-title"), actions.own_data())
    screen.components.extend(filter(None, [row(own_data)]))
    return screen


def claim(table: Table, words: Words) -> Screen:
    late = cast_of(table.game, table.seats, words).tag(table.to_move or 1)
    duel = int(len(table.position.playing()) == 2)
    return notice(
        words("claim-about", player=late, duel=duel),
        button(words("claim-turn"), actions.claim(table.id, table.turn, False), BLUE),
        button(words("claim-game", duel=duel), actions.claim(table.id, table.turn, True), RED),
        button(words("never-mind"), actions.dismiss()),
    )


def already_playing(table: Table, another: actions.CustomId, words: Words) -> Screen:
    """The way back to a board that was deleted, or is lost in the chat."""
    return notice(
        words("already-playing", game=words(f"game-{table.game}")),
        button(words("show-board"), actions.show_board(table.id), BLUE),
        button(words("start-another"), another),
    )
