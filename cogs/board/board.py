"""A match's one public message, which shows its lobby, then its board, then its result.

Each of them has to fit on one phone screen.
"""

from collections.abc import Sequence
from functools import lru_cache

from cogs.board.facts import Facts, facts
from cogs.board.lobby import lobby
from cogs.board.roster import places, roster
from cogs.games import SCREENS, seat_labels, title
from cogs.games.tiles import Tiles, drawing, with_own_icons
from cogs.hooks import Hooks
from cogs.ui import match_actions
from cogs.ui.fit import Block, Line, fitted, legend, picture, spare
from cogs.ui.links import board_link, board_url
from cogs.ui.parts import GREEN, RED, Component, Screen, button, divider, notice, row, rows, small
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.match import MatchView
from rules.match.parts import Status

_BAR = 8
# When the screen is full, the lines with the highest of these numbers are left out first.
_SEATS, _ODDS, _NOTES, _LAST_LINE, _LEGEND, _DETAILS, _OTHER_LINES, _TERMS, _TITLE = range(1, 10)


def board(
    match: MatchView, pick: str = "", tiles: Tiles = None, features: Sequence[Hooks] = ()
) -> Screen:
    """Draw the message in the server's language. Everyone sees it, so it may use no secret."""
    labels = seat_labels(match.game, match.seats, Words(match.origin.language), terse=True)
    if match.status is Status.CANCELLED:
        why = labels.words(f"stopped-{match.ending.stopped}")
        return notice(f"{title(match.game, labels.words)}\n{why}")
    below = next(filter(None, (each.row_below(match, labels.words) for each in features)), None)
    if match.status is Status.LOBBY:
        screen = lobby(match, labels, below)
    else:
        screen = (
            _running(match, labels, pick, tiles, below)
            if match.is_open
            else _result(match, labels, tiles, features, below)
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
        words("ping-resumed" if resumed else "ping-start", player=_mentions(called), **about)
        if called
        else "",
        words(key, player=_mentions(awaited), **about) if awaited else "",
    ]
    return "\n".join(filter(None, lines))


def _mentions(user_ids: Sequence[int]) -> str:
    return ", ".join(f"<@{user_id}>" for user_id in user_ids)


def _running(
    match: MatchView, labels: SeatLabels, pick: str, tiles: Tiles, below: Component | None
) -> Screen:
    name, view, words, match_facts = match.game, match.view, labels.words, facts(match, labels)
    game = SCREENS[name]
    seats = [Line("\n".join(roster(name, view, labels)), _SEATS)]
    if match.in_set_up:
        seats[0].spare = _DETAILS
    else:
        seats[0].shorter = lambda: "\n".join(roster(name, view, labels, short=True))
    if countdown := game.countdown(view, labels):
        seats.append(Line(small(countdown)))
    if not (tiles and game.art):
        seats += spare(_DETAILS, "\n".join(game.details(view, labels)))
    if match_facts.odds:
        seats += _odds(match, match_facts, labels)
    ours = game.art.legend(view, labels, tiles) if tiles and game.art else ""
    heading, caption = _captions(name, words.language, ours)
    blocks: list[Block] = [
        [
            Line(heading, _TITLE),
            picture(drawing(name, view, labels, tiles)),
            Line(caption, _LEGEND),
        ],
        seats,
        _story(name, match_facts, labels),
        divider(),
    ]
    if match.timing.aside:
        resume = button(words("resume"), match_actions.resume(match.id), GREEN)
        blocks += [[Line(f"⏸️ {match_facts.clock}")], row(resume)]
        return fitted(blocks, _help_row(match.id, words.language), game.colour)
    prompt = [Line("▶️ " + "\n".join(game.prompt(view, labels)))]
    prompt += [Line(small(note), _NOTES) for note in match_facts.notes]
    clock = " · ".join(filter(None, [_round(match, words), match_facts.clock]))
    prompt += [Line(small(line)) for line in (clock, match_facts.vote) if line]
    if len(match.people) > 2 and all(map(match.premove_steps, view.playing())):
        prompt.append(Line(small(words(f"{name}-premove-tip")), _DETAILS))
    prompt += [Line(small(term), _TERMS) for term in match_facts.terms]
    blocks += [
        prompt,
        *game.controls(match, labels, pick),
        _vote(match, words) if match_facts.vote else None,
    ]
    return fitted(blocks, below or _below(match, words, match.coaching), game.colour)


def _round(match: MatchView, words: Words) -> str:
    """Name the round, but only where people can premove, because their private notes name it."""
    mover = match.to_move
    if not mover or match.alone or not match.premove_steps(mover):
        return ""
    return words("round", round=SCREENS[match.game].next_round(match.view, mover))


@lru_cache(maxsize=64)
def _captions(game: str, language: str, also: str) -> tuple[str, str]:
    """Return the title above the drawing and the legend below it."""
    words = Words(language)
    parts = " · ".join(filter(None, [words(f"{game}-legend"), also]))
    return small(f"{SCREENS[game].icon} {words(f'game-{game}')}"), legend(parts)


def _result(
    match: MatchView,
    labels: SeatLabels,
    tiles: Tiles,
    features: Sequence[Hooks],
    below: Component | None,
) -> Screen:
    game, view, words = SCREENS[match.game], match.position, labels.words
    match_facts = facts(match, labels)
    outcome = f"### 🏆 {match_facts.outcome}" if view.winner else f"**{match_facts.outcome}**"
    ranking = Line("\n".join(places(match, match_facts, labels)), _SEATS)
    ranking.shorter = lambda: "\n".join(places(match, match_facts, labels, short=True))
    added = [Line(small(line)) for each in features for line in each.result_lines(match, words)]
    buttons = [button for each in features for button in each.result_buttons(match, words)]
    blocks: list[Block] = [
        [picture(drawing(match.game, view, labels, tiles))],
        _story(match.game, match_facts, labels),
        divider(),
        [Line(outcome), ranking, *added, *spare(_TERMS, *map(small, match_facts.terms))],
        *rows(buttons),
    ]
    return fitted(blocks, below or _below(match, words), game.colour)


def _story(game: str, match_facts: Facts, labels: SeatLabels) -> list[Line]:
    """Return the latest turns. What has just happened to a person is shortened, but never cut."""
    lines = [
        Line(small(entry.line), 0)
        if entry.personal and not entry.opening
        else Line(small(entry.line), _SEATS if entry.personal else _OTHER_LINES)
        for entry in match_facts.story
    ]
    if lines and lines[-1].spare == _OTHER_LINES:
        lines[-1].spare = _LAST_LINE
    return lines


def _odds(match: MatchView, match_facts: Facts, labels: SeatLabels) -> list[Line]:
    if len(match.seats) == 2:
        filled = round(match_facts.odds[1] * _BAR / 100)
        bar = f"{match_facts.odds[1]}% {'■' * filled}{'□' * (_BAR - filled)} {match_facts.odds[2]}%"
        # The emoji makes this line as tall as the bar, so it never fits where the bar does not.
        about = Line(small(f"📊 {match_facts.odds_title}"), _DETAILS)
        return [about, Line(f"{labels.piece(1)} {bar} {labels.piece(2)}", _ODDS)]
    each = " ".join(f"{labels.piece(seat)}\xa0{odds}%" for seat, odds in match_facts.odds.items())
    return [Line(small(f"{match_facts.odds_title}: {each}"), _ODDS)]


def _vote(match: MatchView, words: Words) -> Component | None:
    end = button(words("vote-end"), match_actions.vote(match.id), RED)
    return row(end, button(words("vote-play-on"), match_actions.play_on(match.id)))


def _below(match: MatchView, words: Words, coaching: bool | None = None) -> Component | None:
    """Build the row under the board. During a vote it has no room for Rules, but keeps Hint."""
    roomy = not (match.is_open and match.votes)  # A vote's buttons leave no room for a second row.
    return _help_row(match.id, words.language, coaching if roomy or coaching else None)


@lru_cache(maxsize=256)
def _help_row(match_id: int, language: str, coaching: bool | None = None) -> Component | None:
    """Build the row of Log, Describe and More.

    It begins with Hint if `coaching` is True, with Rules if it is False, and with neither if it is
    None.
    """
    words, first = Words(language), None
    if coaching:
        first = button(words("hint"), match_actions.hint(match_id))
    elif coaching is not None:
        first = button(words("rules"), match_actions.own_rules(match_id))
    return row(
        first,
        button(words("log"), match_actions.log(match_id)),
        button(words("describe"), match_actions.describe(match_id)),
        button(words("more"), match_actions.more(match_id)),
    )
