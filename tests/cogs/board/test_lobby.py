import pytest

from cogs.ui.words import LANGUAGES
from rules.games import GAMES
from rules.games.house_rules import Switch
from rules.match.parts import Change, Person
from tests.cogs.test_screens import WORST_NAME, check, lobby_of, tiles_of
from tests.matches import changed
from tests.wired import full_board


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_lobby_fits_in_a_message(language):
    switches = [rule.name for rule in GAMES["choppa"].house_rules if isinstance(rule, Switch)]
    house_rules = dict.fromkeys(switches, True) | {"tiles": {"mud": 2}}
    lobby = changed(
        lobby_of("choppa", 12, house_rules, language),
        quick_set_up=True,
        to_accept=tuple(range(2, 13)),
        declined=tuple(Person(number, WORST_NAME) for number in range(20, 31)),
        changed=frozenset(Change),
        changed_rules=frozenset(house_rules),
    )
    check(full_board(lobby.seen_by(None), tiles=tiles_of("choppa")))
