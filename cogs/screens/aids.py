"""Private aids to a player: the log, the description, the hint, the rules and the help."""

from collections.abc import Sequence

from cogs import actions
from cogs.names import escaped, for_speech
from cogs.screens import story
from cogs.screens.cast import Cast, board_url
from cogs.screens.facts import facts, outcome
from cogs.screens.fit import paged
from cogs.screens.formats import format_line, format_pitch
from cogs.screens.games import SCREENS, cast_of, title
from cogs.screens.house import house_rules_in_full, variables
from cogs.screens.learn import offer
from cogs.screens.notices import offer_notices
from cogs.screens.parts import (
    ROOM,
    Component,
    Screen,
    button,
    fitting,
    notice,
    panel,
    row,
    rows,
    small,
    text,
    timestamp,
)
from cogs.screens.roster import places, roster
from cogs.screens.turns import whole_story
from cogs.words import Words
from rules.analysis.results import Hint
from rules.engine.aside import MOST_ASIDE
from rules.engine.match import Table
from rules.engine.parts import NO_SERVER, Status
from rules.game import Event, State
from rules.games import GAMES
from rules.house_rules import HouseRules

_MOST_HINTS = 12
MOST_GAMES_LISTED = 15


def log(table: Table, turns: Sequence[Sequence[Event]], page: int | None, words: Words) -> Screen:
    """One page of the whole game so far; without `page`, the last."""
    cast = cast_of(table.game, table.seats, words)
    lines = whole_story(table.game, turns, cast)
    if table.ending.stopped:
        lines.append(outcome(table.game, table.position, table.ending.stopped, cast))

    def pager(at: int, last: int) -> Component | None:
        def to(label: str, goal: int) -> Component:
            spent = not 1 <= goal <= last
            return button(label, actions.log_page(table.id, goal), disabled=spent)

        # No two buttons may lead to one page.
        return row(
            to(words("replay-first"), 1) if at > 2 else None,
            to(words("earlier"), at - 1),
            to(words("later"), at + 1),
            to(words("replay-last"), last) if at < last - 1 else None,
        )

    pages = paged(lines, pager(3, 5))  # With all four buttons.
    last = len(pages)
    page = min(page or last, last)
    heading = f"### {words('log-title', page=page, of=last)}"
    return panel(text(heading, *pages[page - 1]), pager(page, last) if last > 1 else None)


def description(table: Table, events: Sequence[Event], seat: int | None, words: Words) -> Screen:
    """No emoji, and no layout: a screen reader speaks it as it stands."""
    cast = cast_of(table.game, table.seats, words)
    now, view = facts(table, cast), table.position
    odds = "; ".join(f"{cast.name(at)} {chance}%" for at, chance in now.odds.items())
    lines = SCREENS[table.game].describe(view, seat, cast) if table.is_open else []
    if not table.is_open:
        order = view.places()
        for at, where in sorted(
            SCREENS[table.game].roster(view, cast), key=lambda e: order[e[0] - 1]
        ):
            lines.append(", ".join(filter(None, [cast.name(at), where, now.verdicts.get(at)])))
    lines = [now.outcome, *lines, *now.notes, odds and f"{now.odds_title}: {odds}"]
    lines = [spoken(line) for line in (*lines, now.vote, *now.terms, now.clock) if line]
    you = [words("describe-you", player=cast.name(seat))] if seat else []
    if seat:
        fresh = max(table.fresh, story.since_own_turn(table.game, events, seat))
        people = [at for at, who in enumerate(table.seats, 1) if not who.level]
        now.story = story.latest(table.game, events, fresh, cast, people)
    own = cast.name(seat) if seat else ""
    told = [spoken(each.line) for each in now.story]
    # Where room is short, the listener's own lines stay longest, and then the newest.
    wanted = sorted(range(len(told)), key=lambda at: (own not in now.story[at].line, -at))
    count = fitting([told[at] for at in wanted], ROOM - sum(len(line) + 1 for line in you + lines))
    said = [*you, *(told[at] for at in sorted(wanted[:count])), *lines]
    return Screen([text(*said[: fitting(said, ROOM)])])


def spoken(line: str) -> str:
    return f"{' '.join(for_speech(line).split())}."


def more(table: Table, words: Words) -> Screen:
    """What few people want, and so is not on the board."""
    cast, lines = cast_of(table.game, table.seats, words), []
    if table.status is Status.PLAYING:
        lines = roster(table.game, table.position, cast)
    elif table.status is Status.FINISHED:
        lines = places(table, facts(table, cast), cast)
    return panel(
        text(title(table.game, words), *lines),
        house_rules_in_full(table.game, table.terms.house_rules, words),
        text(
            small(words("unrated-restored")) if table.terms.restored else "",
            small(f"{words('seed-hash')} {table.seed_hash}"),
            small(f"{words('seed')} {table.seed}" if table.seed else words("seed-later")),
        ),
        row(button(words("rules"), actions.own_rules(table.id)), offer_notices(table, words)),
        colour=SCREENS[table.game].colour,
    )


def hint(table: Table, advice: Hint, words: Words) -> Screen:
    cast, game = cast_of(table.game, table.seats, words), SCREENS[table.game]
    moves = [*{game.choice(step): (step, odds) for step, odds in advice.moves}.values()]
    lines = [chance_of(table.game, table.position, *move, cast) for move in moves[:_MOST_HINTS]]
    note = words("hint-exact" if advice.exact else "hint-estimated")
    return panel(text(f"### {words('hint')}", *lines, small(note)), colour=game.colour)


def chance_of(game: str, view: State, step: str, chance: float, cast: Cast) -> str:
    return f"**{cast.words.chance(chance)}%** {escaped(SCREENS[game].step_label(view, step, cast))}"


def rules(game: str, words: Words, house_rules: HouseRules | None = None) -> Screen:
    on = variables(game, house_rules or {})
    others = (
        button(words(f"game-{other}"), actions.turn_to_rules(other), emoji=SCREENS[other].icon)
        for other in SCREENS
        if other != game
    )
    return panel(
        text(title(game, words), words(f"{game}-rules", **on)),
        text(
            words("rulings-title"), words(f"{game}-rulings", **on), small(words(f"{game}-credit"))
        ),
        house_rules_in_full(game, house_rules or {}, words) or _own_formats(game, words),
        *rows(others),
        colour=SCREENS[game].colour,
    )


def _own_formats(game: str, words: Words) -> Component | None:
    lines = [
        small(f"**{format_line(own, words)}** · {format_pitch(game, own, words)}")
        for own in GAMES[game].own_formats
    ]
    return text(*lines) if lines else None


def rule_books(words: Words, *lines: str) -> Screen:
    """`lines`, above a button for each game's lesson, and one for its rules."""
    books = (
        button(
            words("rules-of", game=words(f"game-{game}")), actions.open_rules(game), emoji=s.icon
        )
        for game, s in SCREENS.items()
    )
    lessons = filter(None, (offer(game, words) for game in SCREENS))
    return panel(text(*lines), *rows(lessons), *rows(books))


def my_games(tables: Sequence[Table], user_id: int, words: Words) -> Screen:
    if not tables:
        return notice(words("games-none"))
    ordered = sorted(tables, key=lambda t: (user_id not in t.awaited_ids, _due(t)))
    aside = [table for table in ordered if table.timing.aside][::-1][:MOST_ASIDE]
    resumable = {table.id: _listed(table, user_id, words) for table in aside}
    note = small(words("games-most-aside", count=MOST_ASIDE)) if len(aside) == MOST_ASIDE else ""
    running = [table for table in ordered if not table.timing.aside][:MOST_GAMES_LISTED]
    lines = [_listed(table, user_id, words) for table in running]
    count = fitting(lines, ROOM - sum(map(len, [*resumable.values(), note])))
    unlisted = len(tables) - count - len(aside)
    rest = small(words("games-more", count=unlisted)) if unlisted else ""
    sections = (
        {
            "type": 9,  # A text with its own button beside it.
            "components": [text(line)],
            "accessory": button(words("resume"), actions.resume(match_id)),
        }
        for match_id, line in resumable.items()
    )
    heading = f"### {words('games-title')}"
    return panel(text(heading, *lines[:count], rest), *sections, text(note) if note else None)


def _due(table: Table) -> float:
    return table.timing.deadline or table.timing.idle_until or 0


def _listed(table: Table, user_id: int, words: Words) -> str:
    cast = cast_of(table.game, table.seats, words)
    name = f"{SCREENS[table.game].icon} [{words(f'game-{table.game}')}]({board_url(table)})"
    others = [cast.name(at) for at, seat in enumerate(table.seats, 1) if seat.user_id != user_id]
    company = ", ".join([*others[:2], *["…"] * (len(others) > 2)])
    place = f"<#{table.origin.channel_id}>" if table.origin.guild_id != NO_SERVER else ""
    about = " · ".join(filter(None, [place, company]))
    return f"{name} · {_status(table, user_id, words)}\n{small(about)}"


def _status(table: Table, user_id: int, words: Words) -> str:
    if table.timing.aside:
        return words("games-aside", time=timestamp(table.timing.idle_until or 0))
    if table.timing.held:
        return words("guest-held" if table.origin.guest else "games-held")
    if table.status is Status.LOBBY:
        return words("games-challenged" if user_id in table.awaited_ids else "games-lobby")
    if user_id in table.awaited_ids:
        clock = "" if table.alone else f" · {timestamp(table.timing.deadline or 0)}"
        return f"**{words('games-your-turn')}**{clock}"
    return words(
        "games-waiting", player=cast_of(table.game, table.seats, words).name(table.to_move or 1)
    )
