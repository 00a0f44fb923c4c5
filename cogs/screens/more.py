"""The panel behind a board's More button."""

from cogs import actions
from cogs.screens.facts import facts
from cogs.screens.games import SCREENS, cast_of, title
from cogs.screens.house import house_rules_in_full
from cogs.screens.notices import offer_notices
from cogs.screens.parts import Screen, button, panel, row, small, text
from cogs.screens.roster import places, roster
from cogs.words import Words
from rules.engine.match import Table
from rules.engine.parts import Status


def more_panel(table: Table, words: Words) -> Screen:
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
