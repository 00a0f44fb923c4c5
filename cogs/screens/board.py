"""The one public message of a match: lobby, board, and result."""

from cogs.screens import story
from cogs.screens.cast import Cast, board_url
from cogs.screens.games import SCREENS, title
from cogs.screens.house import house_rules_line
from cogs.screens.lobby import lobby
from cogs.screens.parts import (
    GREEN,
    RED,
    Component,
    Screen,
    address,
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
from rules.engine.match import CANCELLED, LOBBY, PLAYING, Table
from rules.game import State

_BAR = 8
_MEDALS = ("🥇", "🥈", "🥉")


def board(table: Table, pick: str = "") -> Screen:
    """In the server's language, for an onlooker: nothing here may depend on a secret."""
    cast = Cast(table.seats, Words(table.language))
    if table.status == LOBBY:
        return lobby(table, cast)
    if table.status == CANCELLED:
        return notice(f"{title(table.game, cast.words)}\n{cast.words(f'stopped-{table.stopped}')}")
    return _running(table, cast, pick) if table.status == PLAYING else _result(table, cast)


def retired(table: Table) -> Screen:
    words = Words(table.language)
    return notice(small(words("board-moved")), link(words("to-the-board"), board_url(table)))


def standings(game: str, view: State, cast: Cast) -> list[str]:
    entries = SCREENS[game].standings(view, cast)
    if not any(facts for _, facts in entries):  # There is only the order of turns to tell.
        return [" → ".join([_unbroken(cast.tag(seat)) for seat, _ in entries])]
    return [_entry(cast.tag(seat), facts) for seat, facts in entries]


def _running(table: Table, cast: Cast, pick: str) -> Screen:
    game, view, words = SCREENS[table.game], table.position, cast.words
    told = story.latest(table.game, table.recent, table.fresh, cast)
    prompt = game.prompt(view, cast)
    prompt[0] = f"▶️ {prompt[0]}"
    if table.awaited_id is None:
        prompt.append(small(words("computer-thinking")))
    elif table.deadline and table.held_since is None:
        prompt.append(small(f"{words('time-runs-out')} {timestamp(table.deadline)}"))
    hint = table.coaching and button(words("hint"), address("hint", table.id))
    return panel(
        text(title(table.game, words)),
        text(game.drawing(view, cast), _legend(table.game, words)),
        divider(),
        text(*standings(table.game, view, cast), *_odds(table, cast)),
        quote(told),
        divider(),
        text(*prompt),
        *game.controls(table, cast, pick),
        row(
            hint or None,
            button(words("log"), address("log", table.id)),
            button(words("describe"), address("describe", table.id)),
            button(words("rules"), address("ownrules", table.id)),
        ),
        *_vote(table, words),
        _small_print(table, words),
        colour=game.COLOUR,
    )


def _result(table: Table, cast: Cast) -> Screen:
    game, view, words = SCREENS[table.game], table.position, cast.words
    if view.winner and not table.stopped:
        outcome = f"## 🏆 {words(f'{table.game}-winner', player=cast.name(view.winner))}"
    else:
        outcome = f"**{words(f'stopped-{table.stopped}')}**"
    places, lines = view.places(), []
    for seat, facts in sorted(game.standings(view, cast), key=lambda entry: places[entry[0] - 1]):
        place, who = places[seat - 1], table.seats[seat - 1]
        placed = not (table.stopped or who.left)
        medal = _MEDALS[place - 1] if place <= len(_MEDALS) else f"#{place}"
        line = _entry(f"{medal} {cast.tag(seat)}" if placed else cast.tag(seat), facts)
        if who.rating is not None:
            change = f"{who.rating_change:+d}".replace("-", "−")
            line += f"\n{small(words('rating-change', rating=str(who.rating), change=change))}"
        lines.append(line)
    told = story.latest(table.game, table.recent, table.fresh, cast)
    return panel(
        text(title(table.game, words)),
        text(game.drawing(view, cast)),
        quote(told),
        divider(),
        text(outcome, *lines),
        row(
            button(words("rematch"), address("rematch", table.id), GREEN),
            button(words("review"), address("review", table.id)),
            button(words("log"), address("log", table.id)),
            button(words("replay"), address("replay", table.id)),
        ),
        _small_print(table, words),
        colour=game.COLOUR,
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
    chances = table.odds.chances
    label = small(cast.words("odds-exact" if table.odds.exact else "odds-estimated"))
    if len(chances) == 2:
        first = percent(chances[0])
        bar = f"{first}% {_bar(chances[0])} {100 - first}%"
        return [label, f"{cast.piece(1)} {bar} {cast.piece(2)}"]
    favourites = sorted(table.position.playing(), key=lambda seat: -chances[seat - 1])[:3]
    people = [seat for seat in table.position.playing() if table.seats[seat - 1].user_id]
    shown = dict.fromkeys(favourites + people[:2])
    return [label] + [
        f"{_bar(chances[seat - 1])} {percent(chances[seat - 1])}% {cast.name(seat)}"
        for seat in shown
    ]


def _bar(chance: float) -> str:
    filled = round(chance * _BAR)
    return "■" * filled + "□" * (_BAR - filled)


def _vote(table: Table, words: Words) -> list[Component | None]:
    votes = sum(seat.votes_to_end for seat in table.still_in)
    if not votes:
        return []
    return [
        text(words("vote-open", count=votes, of=len(table.still_in))),
        row(
            button(words("vote-end"), address("vote", table.id), RED),
            button(words("vote-play-on"), address("playon", table.id)),
        ),
    ]


def _small_print(table: Table, words: Words) -> Component:
    house_rules = house_rules_line(table.game, table.options.house_rules, words)
    return text(
        house_rules and small(house_rules),
        small(f"{words('seed-hash')} {table.seed_hash}"),
        table.seed and small(f"{words('seed')} {table.seed}"),
    )
