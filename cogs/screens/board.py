"""The one public message of a match: lobby, board, and result. Each fits one phone screen."""

from collections.abc import Sequence

from cogs import actions
from cogs.screens.cast import Cast, board_url
from cogs.screens.facts import Facts, facts
from cogs.screens.fit import Block, Line, fitted, picture, spare
from cogs.screens.games import SCREENS, cast_of, title
from cogs.screens.lobby import lobby
from cogs.screens.parts import (
    GREEN,
    RED,
    Component,
    Screen,
    button,
    divider,
    link,
    notice,
    row,
    small,
)
from cogs.screens.roster import in_short, places, roster
from cogs.screens.tiles import Tiles, drawing, dressed
from cogs.words import Words
from rules.engine.match import Table
from rules.engine.parts import Status

_BAR = 8
# What is left out first when the screen is full comes last.
_SEATS, _ODDS, _NOTES, _LAST_LINE, _LEGEND, _DETAILS, _OTHER_LINES, _TERMS, _TITLE = range(1, 10)


def board(table: Table, pick: str = "", tiles: Tiles = None) -> Screen:
    """In the server's language, for an onlooker: nothing here may depend on a secret."""
    cast = cast_of(table.game, table.seats, Words(table.origin.language))._replace(terse=True)
    if table.status is Status.CANCELLED:
        why = cast.words(f"stopped-{table.ending.stopped}")
        return notice(f"{title(table.game, cast.words)}\n{why}")
    if table.status is Status.LOBBY:
        screen = lobby(table, cast)
    else:
        screen = (
            _running(table, cast, pick, tiles) if table.is_open else _result(table, cast, tiles)
        )
    return dressed(screen, table.game, tiles)


def retired(table: Table) -> Screen:
    words = Words(table.origin.language)
    return notice(small(words("board-moved")), link(words("to-the-board"), board_url(table)))


def ping(table: Table, awaited: Sequence[int], called: Sequence[int] = ()) -> str:
    """`called` are told only that the game has started."""
    words = Words(table.origin.language)
    invitation = "ping-rematch" if table.origin.rematch_of else "ping-challenge"
    key = invitation if table.status is Status.LOBBY else "ping-turn"
    about = {"game": words(f"game-{table.game}"), "url": board_url(table)}
    lines = [
        words("ping-start", player=_mentions(called), **about) if called else "",
        words(key, player=_mentions(awaited), **about) if awaited else "",
    ]
    return "\n".join(filter(None, lines))


def _mentions(user_ids: Sequence[int]) -> str:
    return ", ".join(f"<@{user_id}>" for user_id in user_ids)


def _running(table: Table, cast: Cast, pick: str, tiles: Tiles) -> Screen:
    game, view, words, now = SCREENS[table.game], table.position, cast.words, facts(table, cast)
    prompt, ours = game.prompt(view, cast), bool(tiles and game.art)
    everyone = roster(table.game, view, cast)
    if table.in_set_up:
        seats = Line("\n".join(everyone), _DETAILS)
    else:
        seats = Line("\n".join(everyone), _SEATS, 0, in_short(table.game, view, cast, everyone))
    details = [] if ours else game.details(view, cast)
    legend = game.art.legend(view, cast, tiles) if tiles and game.art else ""
    legend = " · ".join(filter(None, [words(f"{table.game}-legend"), legend]))
    title_of_odds = small(now.odds_title) if len(now.odds) == len(table.seats) == 2 else ""
    first = button(words("hint"), actions.hint(table.id)) if table.coaching else None
    blocks: list[Block] = [
        [
            *spare(_TITLE, small(f"{game.icon} {words(f'game-{table.game}')}")),
            picture(drawing(table.game, view, cast, tiles)),
            *spare(
                _LEGEND,
                small(" · ".join(part.replace(" ", "\xa0") for part in legend.split(" · "))),
            ),
        ],
        [
            seats,
            *spare(_DETAILS, "\n".join(details)),
            *spare(_DETAILS, title_of_odds),
            *spare(_ODDS, _odds(table, now, cast)),
        ],
        _story(now),
        divider(),
    ]
    if table.timing.aside:
        resume = button(words("resume"), actions.resume(table.id), GREEN)
        blocks += [[Line(f"⏸️ {now.clock}")], row(resume)]
        return fitted(blocks, _aids(table, words), game.colour)
    blocks += [
        [
            *spare(0, f"▶️ {prompt[0]}", *prompt[1:]),
            *spare(_NOTES, *map(small, now.notes)),
            *spare(0, *map(small, filter(None, [now.clock, now.vote]))),
            *spare(_TERMS, *map(small, now.terms)),
        ],
        *game.controls(table, cast, pick),
        _vote(table, words) if now.vote else None,
    ]
    first = first or button(words("rules"), actions.own_rules(table.id))
    return fitted(blocks, _aids(table, words, first), game.colour)


def _result(table: Table, cast: Cast, tiles: Tiles) -> Screen:
    game, view, words, now = SCREENS[table.game], table.position, cast.words, facts(table, cast)
    outcome = f"### 🏆 {now.outcome}" if view.winner else f"**{now.outcome}**"
    blocks: list[Block] = [
        [picture(drawing(table.game, view, cast, tiles))._replace(spare=_SEATS)],
        _story(now),
        divider(),
        [*spare(0, outcome, *places(table, now, cast)), *spare(_TERMS, *map(small, now.terms))],
        row(
            button(words("rematch"), actions.rematch(table.id), GREEN),
            button(words("review"), actions.review(table.id)) if table.rules.analysed else None,
            button(words("replay"), actions.replay(table.id)),
        ),
    ]
    return fitted(blocks, _aids(table, words), game.colour)


def _story(now: Facts) -> list[Line]:
    """What has just happened to a person always stays."""
    lines = [
        Line(small(told.line), _SEATS * told.opening if told.personal else _OTHER_LINES)
        for told in now.story
    ]
    if lines and lines[-1].spare == _OTHER_LINES:
        lines[-1] = Line(lines[-1].text, _LAST_LINE)
    return lines


def _odds(table: Table, now: Facts, cast: Cast) -> str:
    if not now.odds:
        return ""
    if len(table.seats) == 2:
        filled = round(now.odds[1] * _BAR / 100)
        bar = f"{now.odds[1]}% {'■' * filled}{'□' * (_BAR - filled)} {now.odds[2]}%"
        return f"{cast.piece(1)} {bar} {cast.piece(2)}"
    each = " ".join(f"{cast.piece(seat)}\xa0{odds}%" for seat, odds in now.odds.items())
    return small(f"{now.odds_title}: {each}")


def _vote(table: Table, words: Words) -> Component | None:
    end = button(words("vote-end"), actions.vote(table.id), RED)
    return row(end, button(words("vote-play-on"), actions.play_on(table.id)))


def _aids(table: Table, words: Words, first: Component | None = None) -> Component | None:
    return row(
        first,
        button(words("log"), actions.log(table.id)),
        button(words("describe"), actions.describe(table.id)),
        button(words("more"), actions.more(table.id)),
    )
