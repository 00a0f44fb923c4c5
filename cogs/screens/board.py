"""The one public message of a match: lobby, board, and result. Each fits one phone screen."""

from collections.abc import Sequence
from functools import lru_cache

from cogs import actions
from cogs.screens import story
from cogs.screens.cast import Cast, board_link, board_url
from cogs.screens.facts import Facts, facts
from cogs.screens.fit import Block, Line, fitted, legend, picture, spare
from cogs.screens.games import SCREENS, cast_of, title
from cogs.screens.lobby import lobby
from cogs.screens.parts import (
    GREEN,
    RED,
    Component,
    Screen,
    button,
    divider,
    notice,
    row,
    small,
)
from cogs.screens.roster import places, roster
from cogs.screens.tiles import Tiles, drawing, dressed
from cogs.words import Words
from rules.engine.match import Table
from rules.engine.parts import Status

_BAR = 8
# What is left out first when the screen is full comes last.
_SEATS, _ODDS, _NOTES, _LAST_LINE, _LEGEND, _DETAILS, _OTHER_LINES, _TERMS, _TITLE = range(1, 10)


def board(table: Table, pick: str = "", tiles: Tiles = None) -> Screen:
    """In the server's language, for an onlooker: nothing here may depend on a secret."""
    cast = cast_of(table.game, table.seats, Words(table.origin.language), terse=True)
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
    return notice(small(words("board-moved")), board_link(table, words))


def ping(table: Table, awaited: Sequence[int], called: Sequence[int] = ()) -> str:
    """`called` are told only that the game has started, or has been resumed."""
    words = Words(table.origin.language)
    invitation = "ping-rematch" if table.origin.rematch_of else "ping-challenge"
    key = "ping-turn" if table.is_open else "ping-over"
    key = invitation if table.status is Status.LOBBY else key
    resumed = table.origin.resumed
    about = {"game": words(f"game-{table.game}"), "url": board_url(table)}
    lines = [
        words("ping-resumed" if resumed else "ping-start", player=_mentions(called), **about)
        if called
        else "",
        words(key, player=_mentions(awaited), **about) if awaited else "",
    ]
    return "\n".join(filter(None, lines))


def _mentions(user_ids: Sequence[int]) -> str:
    return ", ".join(f"<@{user_id}>" for user_id in user_ids)


def _running(table: Table, cast: Cast, pick: str, tiles: Tiles) -> Screen:
    name, view, words, now = table.game, table.view, cast.words, facts(table, cast)
    game = SCREENS[name]
    seats = [Line("\n".join(roster(name, view, cast)), _SEATS)]
    if table.in_set_up:
        seats[0].spare = _DETAILS
    else:
        seats[0].shorter = lambda: "\n".join(roster(name, view, cast, short=True))
    if countdown := game.countdown(view, cast):
        seats.append(Line(small(countdown)))
    if not (tiles and game.art):
        seats += spare(_DETAILS, "\n".join(game.details(view, cast)))
    if now.odds:
        seats += _odds(table, now, cast)
    ours = game.art.legend(view, cast, tiles) if tiles and game.art else ""
    heading, caption = _captions(name, words.language, ours)
    blocks: list[Block] = [
        [Line(heading, _TITLE), picture(drawing(name, view, cast, tiles)), Line(caption, _LEGEND)],
        seats,
        _story(name, now, cast),
        divider(),
    ]
    if table.timing.aside:
        resume = button(words("resume"), actions.resume(table.id), GREEN)
        blocks += [[Line(f"⏸️ {now.clock}")], row(resume)]
        return fitted(blocks, _aids(table.id, words.language), game.colour)
    prompt = [Line("▶️ " + "\n".join(game.prompt(view, cast)))]
    prompt += [Line(small(note), _NOTES) for note in now.notes]
    clock = " · ".join(filter(None, [_round(table, words), now.clock]))
    prompt += [Line(small(line)) for line in (clock, now.vote) if line]
    if len(table.seats) > 2 < len(table.people) and all(map(table.steps_ahead, view.playing())):
        prompt.append(Line(small(words(f"{name}-ahead-tip")), _DETAILS))
    prompt += [Line(small(term), _TERMS) for term in now.terms]
    blocks += [prompt, *game.controls(table, cast, pick), _vote(table, words) if now.vote else None]
    return fitted(blocks, _below(table, words, table.coaching), game.colour)


def _round(table: Table, words: Words) -> str:
    """Only where people can choose ahead, since their private notes name the round."""
    mover = table.to_move
    if not mover or table.alone or not table.steps_ahead(mover):
        return ""
    return words("round", round=SCREENS[table.game].next_round(table.view, mover))


@lru_cache(maxsize=64)
def _captions(game: str, language: str, also: str) -> tuple[str, str]:
    """The lines above and below the drawing."""
    words = Words(language)
    parts = " · ".join(filter(None, [words(f"{game}-legend"), also]))
    return small(f"{SCREENS[game].icon} {words(f'game-{game}')}"), legend(parts)


def _result(table: Table, cast: Cast, tiles: Tiles) -> Screen:
    game, view, words, now = SCREENS[table.game], table.position, cast.words, facts(table, cast)
    outcome = f"### 🏆 {now.outcome}" if view.winner else f"**{now.outcome}**"
    ranking = Line("\n".join(places(table, now, cast)), _SEATS)
    ranking.shorter = lambda: "\n".join(places(table, now, cast, short=True))
    uncounted = [Line(small(now.uncounted))] if now.uncounted else []
    blocks: list[Block] = [
        [picture(drawing(table.game, view, cast, tiles))],
        _story(table.game, now, cast),
        divider(),
        [Line(outcome), ranking, *uncounted, *spare(_TERMS, *map(small, now.terms))],
        row(
            button(words("arena-my-place"), actions.arena_place(table.origin.arena_id), GREEN)
            if table.origin.arena_id
            else button(words("rematch"), actions.rematch(table.id), GREEN),
            button(words("review"), actions.review(table.id)) if table.rules.analysed else None,
            button(words("replay"), actions.replay(table.id)),
        ),
    ]
    return fitted(blocks, _below(table, words), game.colour)


def _story(game: str, now: Facts, cast: Cast) -> list[Line]:
    """What has just happened to a person always stays, if only in signs."""

    def in_signs() -> str:
        turns = [told.turn for told in now.story if told.personal and not told.opening]
        return small(story.in_brief(game, turns, cast))

    shorter = in_signs if SCREENS[game].signs else None
    lines = [
        Line(small(told.line), 0, 0, shorter)
        if told.personal and not told.opening
        else Line(small(told.line), _SEATS if told.personal else _OTHER_LINES)
        for told in now.story
    ]
    if lines and lines[-1].spare == _OTHER_LINES:
        lines[-1].spare = _LAST_LINE
    return lines


def _odds(table: Table, now: Facts, cast: Cast) -> list[Line]:
    if len(table.seats) == 2:
        filled = round(now.odds[1] * _BAR / 100)
        bar = f"{now.odds[1]}% {'■' * filled}{'□' * (_BAR - filled)} {now.odds[2]}%"
        # With an emoji it is as tall as the bar, and so cannot be kept without it.
        about = Line(small(f"📊 {now.odds_title}"), _DETAILS)
        return [about, Line(f"{cast.piece(1)} {bar} {cast.piece(2)}", _ODDS)]
    each = " ".join(f"{cast.piece(seat)}\xa0{odds}%" for seat, odds in now.odds.items())
    return [Line(small(f"{now.odds_title}: {each}"), _ODDS)]


def _vote(table: Table, words: Words) -> Component | None:
    end = button(words("vote-end"), actions.vote(table.id), RED)
    return row(end, button(words("vote-play-on"), actions.play_on(table.id)))


def _below(table: Table, words: Words, coaching: bool | None = None) -> Component | None:
    """A guest's has a button for what no timer can do there. Rules gives way: More has it too."""
    roomy = not (table.is_open and table.votes)  # A vote's buttons leave no room for a second row.
    if not table.origin.guest:
        return _aids(table.id, words.language, coaching if roomy or coaching else None)
    first = None
    if table.awaits_computer:
        first = button(words("refresh"), actions.refresh(table.id))
    elif table.is_open and not table.alone:
        first = button(words("claim"), actions.ask_to_claim(table.id, table.turn))
    return row(
        first,
        button(words("hint"), actions.hint(table.id)) if coaching and roomy else None,
        button(words("log"), actions.log(table.id)) if roomy else None,
        button(words("describe"), actions.describe(table.id)),
        button(words("more"), actions.guest_more(table.id)),
    )


@lru_cache(maxsize=256)
def _aids(match_id: int, language: str, coaching: bool | None = None) -> Component | None:
    """Without `coaching`, it has neither Hint nor Rules."""
    words, first = Words(language), None
    if coaching:
        first = button(words("hint"), actions.hint(match_id))
    elif coaching is not None:
        first = button(words("rules"), actions.own_rules(match_id))
    return row(
        first,
        button(words("log"), actions.log(match_id)),
        button(words("describe"), actions.describe(match_id)),
        button(words("more"), actions.more(match_id)),
    )
