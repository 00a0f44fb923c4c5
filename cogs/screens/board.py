"""The one public message of a match: lobby, board, and result."""

from cogs import actions
from cogs.screens.cast import Cast, board_url
from cogs.screens.facts import Facts, facts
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
    panel,
    quote,
    row,
    small,
    text,
)
from cogs.words import Words
from rules.engine.match import Table
from rules.engine.parts import Status
from rules.game import State

_BAR = 8
_MEDALS = ("🥇", "🥈", "🥉")


def board(table: Table, pick: str = "") -> Screen:
    """In the server's language, for an onlooker: nothing here may depend on a secret."""
    cast = cast_of(table.game, table.seats, Words(table.origin.language))
    if table.status is Status.LOBBY:
        return lobby(table, cast)
    if table.status is Status.CANCELLED:
        return notice(
            f"{title(table.game, cast.words)}\n{cast.words(f'stopped-{table.ending.stopped}')}"
        )
    return _running(table, cast, pick) if table.status is Status.PLAYING else _result(table, cast)


def retired(table: Table) -> Screen:
    words = Words(table.origin.language)
    return notice(small(words("board-moved")), link(words("to-the-board"), board_url(table)))


def ping(table: Table, user_ids: list[int]) -> str:
    words = Words(table.origin.language)
    invitation = "ping-rematch" if table.origin.rematch_of else "ping-challenge"
    return words(
        invitation if table.status is Status.LOBBY else "ping-turn",
        player=", ".join(f"<@{user_id}>" for user_id in user_ids),
        game=words(f"game-{table.game}"),
        url=board_url(table),
    )


def roster(game: str, view: State, cast: Cast) -> list[str]:
    entries = SCREENS[game].roster(view, cast)
    if not any(where for _, where in entries):  # There is only the order of turns to tell.
        return [" → ".join([_unbroken(cast.tag(seat)) for seat, _ in entries])]
    return [_entry(cast.tag(seat), where) for seat, where in entries]


def _running(table: Table, cast: Cast, pick: str) -> Screen:
    game, view, words, now = SCREENS[table.game], table.position, cast.words, facts(table, cast)
    prompt = game.prompt(view, cast)
    hint = table.coaching and button(words("hint"), actions.hint(table.id))
    return panel(
        text(title(table.game, words)),
        text(game.drawing(view, cast), _legend(table.game, words)),
        divider(),
        text(*roster(table.game, view, cast), *_odds(table, now, cast)),
        quote(now.story),
        divider(),
        text(f"▶️ {prompt[0]}", *prompt[1:], *map(small, filter(None, [*now.notes, now.clock]))),
        *game.controls(table, cast, pick),
        row(
            hint or None,
            button(words("log"), actions.log(table.id)),
            button(words("describe"), actions.describe(table.id)),
            button(words("rules"), actions.own_rules(table.id)),
        ),
        *_vote(table, now, words),
        _small_print(table, now, words),
        colour=game.colour,
    )


def _result(table: Table, cast: Cast) -> Screen:
    game, view, words, now = SCREENS[table.game], table.position, cast.words, facts(table, cast)
    places, lines = view.places(), []
    for seat, where in sorted(game.roster(view, cast), key=lambda entry: places[entry[0] - 1]):
        place, placed = places[seat - 1], not (table.ending.stopped or table.seat(seat).left)
        medal = _MEDALS[place - 1] if place <= len(_MEDALS) else f"#{place}"
        lines.append(_entry(f"{medal} {cast.tag(seat)}" if placed else cast.tag(seat), where))
        if seat in now.verdicts:
            lines.append(small(now.verdicts[seat]))
    return panel(
        text(title(table.game, words)),
        text(game.drawing(view, cast)),
        quote(now.story),
        divider(),
        text(f"## 🏆 {now.outcome}" if view.winner else f"**{now.outcome}**", *lines),
        row(
            button(words("rematch"), actions.rematch(table.id), GREEN),
            button(words("review"), actions.review(table.id)) if table.rules.analysed else None,
            button(words("log"), actions.log(table.id)),
            button(words("replay"), actions.replay(table.id)),
            button(words("describe"), actions.describe(table.id)),
        ),
        _small_print(table, now, words),
        colour=game.colour,
    )


def _legend(game: str, words: Words) -> str:
    return small(" · ".join(map(_unbroken, words(f"{game}-legend").split(" · "))))


def _unbroken(phrase: str) -> str:
    return phrase.replace(" ", "\xa0")


def _entry(who: str, where: str) -> str:
    return f"{who} · {where}" if where else who


def _odds(table: Table, now: Facts, cast: Cast) -> list[str]:
    if not now.odds:
        return []
    if len(table.seats) == 2:
        bar = f"{now.odds[1]}% {_bar(now.odds[1])} {now.odds[2]}%"
        return [small(now.odds_title), f"{cast.piece(1)} {bar} {cast.piece(2)}"]
    bars = [f"{_bar(odds)} {odds}% {cast.name(seat)}" for seat, odds in now.odds.items()]
    return [small(now.odds_title), *bars]


def _bar(percent: int) -> str:
    filled = round(percent * _BAR / 100)
    return "■" * filled + "□" * (_BAR - filled)


def _vote(table: Table, now: Facts, words: Words) -> list[Component | None]:
    end = button(words("vote-end"), actions.vote(table.id), RED)
    play_on = button(words("vote-play-on"), actions.play_on(table.id))
    return [text(now.vote), row(end, play_on)] if now.vote else []


def _small_print(table: Table, now: Facts, words: Words) -> Component:
    return text(
        *map(small, now.terms),
        small(f"{words('seed-hash')} {table.seed_hash}"),
        table.seed and small(f"{words('seed')} {table.seed}"),
    )
