"""The one public message of a match: lobby, board, and result."""

from cogs import actions
from cogs.screens import story
from cogs.screens.cast import Cast, board_url
from cogs.screens.games import SCREENS, cast_of, title
from cogs.screens.house import house_rules_line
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
    percent,
    quote,
    row,
    small,
    text,
    timestamp,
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
    return words(
        "ping-challenge" if table.status is Status.LOBBY else "ping-turn",
        player=", ".join(f"<@{user_id}>" for user_id in user_ids),
        game=words(f"game-{table.game}"),
        url=board_url(table),
    )


def roster(game: str, view: State, cast: Cast) -> list[str]:
    entries = SCREENS[game].roster(view, cast)
    if not any(facts for _, facts in entries):  # There is only the order of turns to tell.
        return [" → ".join([_unbroken(cast.tag(seat)) for seat, _ in entries])]
    return [_entry(cast.tag(seat), facts) for seat, facts in entries]


def _running(table: Table, cast: Cast, pick: str) -> Screen:
    game, view, words = SCREENS[table.game], table.position, cast.words
    told = story.latest(table.game, table.recent, table.fresh, cast)
    prompt = game.prompt(view, cast)
    prompt[0] = f"▶️ {prompt[0]}"
    if table.awaits_computer:
        prompt.append(small(words("computer-thinking")))
    elif table.timing.deadline and not table.timing.held:
        prompt.append(small(f"{words('time-runs-out')} {timestamp(table.timing.deadline)}"))
    hint = table.coaching and button(words("hint"), actions.hint(table.id))
    return panel(
        text(title(table.game, words)),
        text(game.drawing(view, cast), _legend(table.game, words)),
        divider(),
        text(*roster(table.game, view, cast), *_odds(table, cast)),
        quote(told),
        divider(),
        text(*prompt),
        *game.controls(table, cast, pick),
        row(
            hint or None,
            button(words("log"), actions.log(table.id)),
            button(words("describe"), actions.describe(table.id)),
            button(words("rules"), actions.own_rules(table.id)),
        ),
        *_vote(table, words),
        _small_print(table, words),
        colour=game.colour,
    )


def _result(table: Table, cast: Cast) -> Screen:
    game, view, words = SCREENS[table.game], table.position, cast.words
    if view.winner and not table.ending.stopped:
        outcome = f"## 🏆 {words(f'{table.game}-winner', player=cast.name(view.winner))}"
    else:
        outcome = f"**{words(f'stopped-{table.ending.stopped}')}**"
    places, lines = view.places(), []
    for seat, facts in sorted(game.roster(view, cast), key=lambda entry: places[entry[0] - 1]):
        place, who = places[seat - 1], table.seat(seat)
        placed = not (table.ending.stopped or who.left)
        medal = _MEDALS[place - 1] if place <= len(_MEDALS) else f"#{place}"
        line = _entry(f"{medal} {cast.tag(seat)}" if placed else cast.tag(seat), facts)
        if rated := table.ending.ratings.get(seat):
            change = f"{rated.change:+d}".replace("-", "−")
            line += f"\n{small(words('rating-change', rating=str(rated.rating), change=change))}"
        lines.append(line)
    told = story.latest(table.game, table.recent, table.fresh, cast)
    return panel(
        text(title(table.game, words)),
        text(game.drawing(view, cast)),
        quote(told),
        divider(),
        text(outcome, *lines),
        row(
            button(words("rematch"), actions.rematch(table.id), GREEN),
            button(words("review"), actions.review(table.id)) if table.rules.analysed else None,
            button(words("log"), actions.log(table.id)),
            button(words("replay"), actions.replay(table.id)),
        ),
        _small_print(table, words),
        colour=game.colour,
    )


def _legend(game: str, words: Words) -> str:
    return small(" · ".join(map(_unbroken, words(f"{game}-legend").split(" · "))))


def _unbroken(phrase: str) -> str:
    return phrase.replace(" ", "\xa0")


def _entry(who: str, facts: str) -> str:
    return f"{who} · {facts}" if facts else who


def _odds(table: Table, cast: Cast) -> list[str]:
    if table.odds is None:
        return []
    odds = table.odds.by_seat
    label = small(cast.words("odds-exact" if table.odds.exact else "odds-estimated"))
    if len(odds) == 2:
        first = percent(odds[0])
        bar = f"{first}% {_bar(odds[0])} {100 - first}%"
        return [label, f"{cast.piece(1)} {bar} {cast.piece(2)}"]
    favourites = sorted(table.position.playing(), key=lambda seat: -odds[seat - 1])[:3]
    shown = dict.fromkeys(favourites + table.still_in[:2])
    return [label] + [
        f"{_bar(odds[seat - 1])} {percent(odds[seat - 1])}% {cast.name(seat)}" for seat in shown
    ]


def _bar(chance: float) -> str:
    filled = round(chance * _BAR)
    return "■" * filled + "□" * (_BAR - filled)


def _vote(table: Table, words: Words) -> list[Component | None]:
    if not table.votes:
        return []
    return [
        text(words("vote-open", count=table.votes, of=len(table.still_in))),
        row(
            button(words("vote-end"), actions.vote(table.id), RED),
            button(words("vote-play-on"), actions.play_on(table.id)),
        ),
    ]


def _small_print(table: Table, words: Words) -> Component:
    house_rules = house_rules_line(table.game, table.terms.house_rules, words)
    return text(
        house_rules and small(house_rules),
        small(f"{words('seed-hash')} {table.seed_hash}"),
        table.seed and small(f"{words('seed')} {table.seed}"),
    )
