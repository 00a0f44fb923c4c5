"""The panel behind a board's More button."""

from collections.abc import Sequence

from cogs.board.chances import odds_lines
from cogs.board.house_rules import house_rules_in_full
from cogs.features.play import actions
from cogs.games import SCREENS, seat_labels, title
from cogs.hooks import Hooks
from cogs.ui import match_actions
from cogs.ui.parts import Component, Screen, button, panel, row, rows, small, text
from cogs.ui.words import Words
from rules.match import MatchView
from rules.match.parts import Status


def more_panel(
    match: MatchView, words: Words, features: Sequence[Hooks], seat: int | None = None
) -> Screen:
    """It holds what few people want, and is therefore not on the board."""
    game, labels = SCREENS[match.game], seat_labels(match.game, match.seats, words)
    has_started = match.view is not None
    is_playing = match.status is Status.PLAYING and seat in match.still_in
    can_premove = is_playing and seat and not match.alone and match.premove_steps(seat)
    odds = odds_lines(match, labels)
    reading = [
        button(words("rules"), match_actions.own_rules(match.id)),
        button(words("log"), match_actions.log(match.id)) if has_started else None,
        *(button for each in features for button in each.more_buttons(match, words)),
    ]
    return panel(
        text(title(match.game, words), *(game.legend(match.view, labels) if has_started else [])),
        house_rules_in_full(match.game, match.terms.house_rules, words),
        text(*odds) if odds else None,
        text(words(f"{match.game}-premove-tip")) if can_premove else None,
        *rows(filter(None, reading)),
        _for_players(match, words) if is_playing else None,
        text(
            small(words("unrated-restored")) if match.terms.restored else "",
            small(f"{words('seed-hash')} {match.seed_hash}"),
            small(f"{words('seed')} {match.seed}" if match.seed else words("seed-later")),
        ),
        colour=game.colour,
    )


def _for_players(match: MatchView, words: Words) -> Component | None:
    are_small = match.terms.small_tiles
    resize = words("more-large-tiles" if are_small else "more-small-tiles")
    put_aside = button(words("more-put-aside"), actions.put_aside(match.id))
    return row(
        button(resize, actions.set_small_tiles(match.id, not are_small)),
        put_aside if match.can_be_put_aside else None,
        button(words("leave"), actions.ask_to_leave(match.id)),
    )
