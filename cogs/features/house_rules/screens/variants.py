"""The page of the house-rules panel that has their code, and the server's variants."""

from collections.abc import Sequence

from cogs.board.house_rules import rules_named
from cogs.features.house_rules import actions
from cogs.games import SCREENS
from cogs.ui.parts import Screen, button, option, panel, row, select, small, text
from cogs.ui.words import Words
from rules.engine.preferences import MOST_VARIANTS, Variant
from rules.games.house_rules import HouseRules
from rules.games.variant_code import code_of, read_code
from rules.refusal import Refusal


def variants_panel(
    owner: str,
    game: str,
    house_rules: HouseRules,
    saved: Sequence[Variant],
    words: Words,
    news: str = "",
    *,
    manager: bool,
) -> Screen:
    usable = (
        option(each.name, each.key, description=_about(each, words))
        for each in saved
        if each.game == game
    )
    # The limit is on all games together, so room can be made from any game's panel.
    deletable = (option(each.name, each.key, description=_game(each.game, words)) for each in saved)
    delete = words("variant-delete", count=len(saved), most=MOST_VARIANTS)
    return panel(
        text(f"### {words('variants')}", small(words("variants-about"))),
        text(rules_named(game, house_rules, words), words("code-about")),
        text(f"`{code_of(game, house_rules)}`"),
        select(actions.use_variant(owner), words("variant-use"), usable),
        select(actions.delete_variant(owner), delete, deletable) if manager else None,
        row(
            button(words("code-enter"), actions.ask_code(owner)),
            button(words("variant-save"), actions.ask_variant_name(owner)) if manager else None,
            button(words("variants-back"), actions.back_to_house_rules(owner)),
        ),
        text(news) if news else None,
        colour=SCREENS[game].colour,
    )


def _about(variant: Variant, words: Words) -> str:
    try:
        return rules_named(variant.game, read_code(variant.game, variant.code), words)
    except Refusal:  # A newer release saved it, with a rule that this one lacks.
        return variant.code


def _game(game: str, words: Words) -> str:
    return words(f"game-{game}") if game in SCREENS else game
