"""The panel behind a board's More button."""

from collections.abc import Sequence

from cogs.board.facts import facts
from cogs.board.house_rules import house_rules_in_full
from cogs.board.roster import places, roster
from cogs.games import SCREENS, seat_labels, title
from cogs.hooks import Hooks
from cogs.ui import match_actions
from cogs.ui.parts import Screen, button, panel, row, small, text
from cogs.ui.words import Words
from rules.match import MatchView
from rules.match.parts import Status


def more_panel(match: MatchView, words: Words, features: Sequence[Hooks]) -> Screen:
    """It holds what few people want, and is therefore not on the board."""
    labels, lines = seat_labels(match.game, match.seats, words), []
    if match.status is Status.PLAYING:
        lines = roster(match.game, match.position, labels)
    elif match.status is Status.FINISHED:
        lines = places(match, facts(match, labels), labels)
    added = [button for each in features for button in each.more_buttons(match, words)]
    return panel(
        text(title(match.game, words), *lines),
        house_rules_in_full(match.game, match.terms.house_rules, words),
        text(
            small(words("unrated-restored")) if match.terms.restored else "",
            small(f"{words('seed-hash')} {match.seed_hash}"),
            small(f"{words('seed')} {match.seed}" if match.seed else words("seed-later")),
        ),
        row(button(words("rules"), match_actions.own_rules(match.id)), *added),
        colour=SCREENS[match.game].colour,
    )
