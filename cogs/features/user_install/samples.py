"""The screens of a game in a user install."""

from cogs.features.play import actions as play_actions
from cogs.features.user_install import screens
from cogs.samples import Samples
from cogs.ui.parts import row
from cogs.ui.words import Words
from rules.match import MatchView


def of_running_game(match: MatchView, words: Words) -> Samples:
    another = play_actions.another(match.game, None, 0, None)
    claim = screens.claim(match, words)
    claim.components.extend(filter(None, [row(*screens.more_buttons(match, words))]))
    return {
        "Claim, with a user install's buttons": claim,
        "already playing": screens.already_playing(match, another, words),
    }
