"""The questions that are asked before someone leaves a game or ends it."""

from collections.abc import Sequence

from cogs.features.play import actions
from cogs.features.play.screens.company import company
from cogs.hooks import Hooks
from cogs.ui import match_actions
from cogs.ui.parts import RED, Screen, button, confirmation, notice
from cogs.ui.words import Words
from rules.match import MatchView


def leave_question(
    match: MatchView, user_id: int, words: Words, features: Sequence[Hooks]
) -> Screen:
    warnings = [each.leave_warning(match, words) for each in features]
    asked = " ".join(filter(None, [words("leave-confirm"), *warnings]))
    question = f"{_which_game(match, user_id, words)}\n{asked}"
    return confirmation(question, words("leave-yes"), actions.resign(match.id), words)


def end_question(match: MatchView, user_id: int, words: Words) -> Screen:
    """This is for a moderator who plays in the game."""
    return notice(
        f"{_which_game(match, user_id, words)}\n{words('end-confirm')}",
        button(words("end-ask"), actions.propose(match.id)),
        button(words("end-now"), actions.end(match.id), RED),
        button(words("never-mind"), match_actions.dismiss()),
    )


def _which_game(match: MatchView, user_id: int, words: Words) -> str:
    game, others = words(f"game-{match.game}"), company(match, user_id, words)
    return words(
        "which-game-aside" if match.timing.aside else "which-game", game=game, player=others
    )
