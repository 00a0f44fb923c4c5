"""A match's message, which shows its lobby, then its board, then its result.

A board always has the same parts in the same order: the picture, a line for each player, what has
happened, whose turn it is, and the moves.
"""

from collections.abc import Sequence

from cogs.board.facts import Facts, facts
from cogs.board.lobby import closed_lobby, lobby
from cogs.board.position import standing, under_picture
from cogs.board.roster import places
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import Tiles, with_own_icons
from cogs.hooks import Hooks
from cogs.ui import match_actions
from cogs.ui.links import board_link, board_url
from cogs.ui.parts import (
    GREEN,
    GREY,
    RED,
    Component,
    Screen,
    button,
    mentions,
    notice,
    panel,
    row,
    rows,
    small,
    text,
)
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.match import MatchView
from rules.match.parts import Status

_Parts = list[Component | None]


def board(
    match: MatchView, pick: str = "", tiles: Tiles = None, features: Sequence[Hooks] = ()
) -> Screen:
    """Draw the message in the server's language. Everyone sees it, so it may use no secret."""
    labels = seat_labels(match.game, match.seats, Words(match.origin.language), terse=True)
    if match.status is Status.CANCELLED:
        return closed_lobby(match, labels.words)
    below = next(filter(None, (each.row_below(match, labels.words) for each in features)), None)
    added = [part for each in features for part in each.table_parts(match, labels.words)]
    if match.status is Status.LOBBY:
        return with_own_icons(lobby(match, labels, below, added), match.game, tiles)
    if match.is_open:
        parts = [*_running(match, labels, pick, tiles), *added]
    else:
        buttons = (b for each in features for b in each.result_buttons(match, labels.words))
        parts = [*_result(match, labels, features), *added, *rows(buttons)]
    usual = below["components"] if below else _aids(match, labels.words)
    extra = (b for each in features for b in each.board_buttons(match, labels.words))
    parts.append(row(*usual, *extra))
    small_tiles = match.terms.small_tiles
    screen = under_picture(
        match.game, match.view, labels, tiles, match.came_from, parts, small_tiles=small_tiles
    )
    return with_own_icons(screen, match.game, tiles)


def retired(match: MatchView) -> Screen:
    """Draw what replaces an old board after the board has been posted again."""
    words = Words(match.origin.language)
    return notice(small(words("board-moved")), board_link(match, words))


def ping(match: MatchView, awaited: Sequence[int], called: Sequence[int] = ()) -> str:
    """Write the ping for the users in `awaited`, who have to act.

    The users in `called` are told only that the game has started or been resumed.
    """
    words = Words(match.origin.language)
    invitation = "ping-rematch" if match.origin.rematch_of else "ping-challenge"
    key = "ping-turn" if match.is_open else "ping-over"
    key = invitation if match.status is Status.LOBBY else key
    resumed = match.origin.resumed
    about = {"game": words(f"game-{match.game}"), "url": board_url(match)}
    lines = [
        words("ping-resumed" if resumed else "ping-start", player=mentions(called), **about)
        if called
        else "",
        words(key, player=mentions(awaited), **about) if awaited else "",
    ]
    return "\n".join(filter(None, lines))


def _running(match: MatchView, labels: SeatLabels, pick: str, tiles: Tiles) -> _Parts:
    game, view, words = SCREENS[match.game], match.view, labels.words
    match_facts = facts(match, labels)
    parts = [standing(match.game, view, labels, tiles), _story(match_facts)]
    if match.timing.aside:
        resume = button(words("resume"), match_actions.resume(match.id), GREEN)
        return [*parts, text(f"⏸️ {match_facts.clock}"), row(resume)]
    clock = " ".join(filter(None, [_round(match, words), match_facts.clock]))
    small_print = map(small, filter(None, [*match_facts.notes, clock, match_facts.unrated]))
    controls = game.controls(match, labels, pick)
    if match.origin.own_boards and match.viewer_id not in match.awaited_ids:
        controls = [_while_waiting(match, each) for each in controls if each]
    parts += [text(*game.prompt(view, labels), *small_print), *controls]
    if match_facts.vote:
        end = button(words("vote-end"), match_actions.vote(match.id), RED)
        play_on = button(words("vote-play-on"), match_actions.play_on(match.id))
        parts += [text(match_facts.vote), row(end, play_on)]
    return parts


def _while_waiting(match: MatchView, buttons: Component) -> Component:
    """On a player's own board, grey out the moves that are somebody else's to make."""
    seat = match.seat_of(match.viewer_id)
    theirs = {*match.position.legal()} - {*(match.premove_steps(seat) if seat else ())}
    ids = {match_actions.move(match.id, match.turn, step) for step in theirs}
    greyed = [
        each | {"disabled": True, "style": GREY} if each.get("custom_id") in ids else each
        for each in buttons["components"]
    ]
    return buttons | {"components": greyed}


def _round(match: MatchView, words: Words) -> str:
    """Name the round, but only where people can premove, because their private notes name it."""
    mover = match.to_move
    if not mover or match.alone or not match.premove_steps(mover):
        return ""
    return words("round", round=SCREENS[match.game].next_round(match.view, mover)) + "."


def _result(match: MatchView, labels: SeatLabels, features: Sequence[Hooks]) -> _Parts:
    words, match_facts, winner = labels.words, facts(match, labels), match.position.winner
    headline = [f"**{match_facts.outcome}**"]
    if winner:
        wins = words("result-winner", player=labels.name(winner))
        headline = [f"## {labels.piece(winner)} {wins}", match_facts.outcome]
    added = [line for each in features for line in each.result_lines(match, words)]
    small_print = map(small, filter(None, [*added, match_facts.unrated]))
    ranking = text(*places(match, match_facts, labels), *small_print)
    return [
        _story(match_facts),
        *panel(text(*headline), ranking, colour=SCREENS[match.game].colour).components,
    ]


def _story(match_facts: Facts) -> Component | None:
    return text(*map(small, match_facts.story)) if match_facts.story else None


def _aids(match: MatchView, words: Words) -> _Parts:
    """The last row's buttons. What only some games have comes last, so the rest never moves."""
    has_hint = match.is_open and match.coaching and not match.timing.aside
    return [
        button(words("describe"), match_actions.describe(match.id)),
        button(words("more"), match_actions.more(match.id)),
        button(words("hint"), match_actions.hint(match.id)) if has_hint else None,
    ]
