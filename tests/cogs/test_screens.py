"""Every screen, in every language and with the worst names, keeps to Discord's limits."""

import re
from functools import cache

import pytest

from cogs.board import story
from cogs.board.describe import description
from cogs.board.facts import outcome
from cogs.board.turns import turns_of
from cogs.features.house_rules.screens.panel import house_panel
from cogs.features.play import actions as play_actions
from cogs.features.play.screens.chooser import chooser
from cogs.features.play.screens.hint import hint_panel
from cogs.features.play.screens.log import log_page
from cogs.features.play.screens.manual import help_panel, other_commands, rule_book
from cogs.features.play.screens.more import more_panel
from cogs.features.play.screens.my_games import my_games
from cogs.features.play.screens.options import options
from cogs.features.privacy.screens import privacy
from cogs.features.review.screens.replay import replay, replay_list
from cogs.features.review.screens.review import review_panel
from cogs.features.settings.screens import channels_page, home, preferences
from cogs.games import SCREENS, seat_labels
from cogs.games.choppa.card import dm_of, panel_of
from cogs.games.tiles import with_own_icons
from cogs.platform.emoji import emoji_name, shipped
from cogs.ui.words import LANGUAGES, Words
from rules.analysis.results import Hint, Odds, Review, TurningPoint
from rules.engine.preferences import Preferences, ServerSettings
from rules.games import GAMES
from rules.games.game import Event, seen_by
from rules.match import Match
from rules.match.parts import Dice, Origin, Pace, Person, RatingChange, Seat, Status, Terms, Vote
from rules.refusal import Refusal
from tests.limits import check_labels, check_message, walk
from tests.matches import changed
from tests.playing import TABLES, random_record
from tests.wired import FEATURES, full_board

WORST_NAME = "<" * 32  # Each character becomes three.
WIDEST = ("migration", 2, {"board": "SGG" + ".*" * 18 + "F"})


def check(screen):
    check_message({"components": screen.components})
    check_labels({"components": screen.components})


def text_of(screen, *, tiles=True):
    text = "\n".join(part["content"] for part in walk(screen.components) if part["type"] == 10)
    return text if tiles else re.sub(r"<:\w+:\d+>", "", text)


@cache
def tiles_of(game):
    """With IDs of 19 digits, as Discord's are."""
    images = enumerate(shipped()[game].items(), 10**18)
    return {name: f"<:{emoji_name(image)}:{emoji_id}>" for emoji_id, (name, image) in images}


def lobby_of(game, players, house_rules, language="en", name=WORST_NAME):
    pieces = GAMES[game].pieces[:players]
    seats = tuple(Seat(piece, at, name) for at, piece in enumerate(pieces, 1))
    terms = Terms(coaching=True, house_rules=GAMES[game].tidy(house_rules))
    most, ratings = 2**63 - 1, {at: RatingChange(1000, 0) for at in range(1, players + 1)}
    origin, dice = Origin(most, most, language), Dice("a" * 64, "b" * 64)
    match = Match(id=most, game=game, origin=origin, terms=terms, seats=seats, dice=dice)
    return changed(match, host_id=1, deadline=2e9, ratings=ratings)


def decisions(lobby, record):
    """The match at each decision, with all that came before as fresh as can be."""
    events, odds = [], Odds((1 / len(lobby.seats),) * len(lobby.seats), exact=False)
    for moment in record.moments():
        events += seen_by(moment.events, None)
        if not moment.after.chances():
            recent, status = (
                tuple(events[-80:]),
                Status.FINISHED if moment.after.winner else Status.PLAYING,
            )
            match = changed(lobby, state=moment.after, status=status, recent=recent, odds=odds)
            yield changed(match, vote=Vote((1,), 10**6), new_events=len(recent))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("table", [*TABLES, WIDEST], ids=str)
def test_the_screens_of_a_game(table, language):
    words, lobby = Words(language), lobby_of(*table, language)
    unicode_and_tiles = (None, tiles_of(lobby.game))

    def private(screen):
        for tiles in unicode_and_tiles:
            check(with_own_icons(screen, lobby.game, tiles))

    def public(match):
        for tiles in unicode_and_tiles:
            check(full_board(match.seen_by(None), tiles=tiles))

    record = random_record(*table, seed=LANGUAGES.index(language), leaving=0.002)
    public(changed(lobby, invited=(Person(2**63),)))
    private(
        options(changed(lobby, seats=lobby.seats[:-1]).seen_by(None), words, FEATURES, host=True)
    )
    private(rule_book(lobby.game, words, lobby.terms.house_rules))
    private(house_panel(str(lobby.id), lobby.game, lobby.terms.house_rules, words))
    matches = list(decisions(lobby, record))
    # One decision is much like the next. Each language has its own game, and takes every third.
    for match in [*matches[:150:3], matches[-1]]:
        public(match)
        private(more_panel(match.seen_by(None), words, FEATURES, 1))
        if seat := match.to_move:
            check(description(match.seen_by(seat), seat, words))
            if match.position.summary()[seat - 1].get("card"):
                private(panel_of(match.seen_by(seat), seat, words))
                private(dm_of(match.seen_by(seat), seat, words))
    ended = matches[-1].seen_by(None)
    turns = turns_of(record)
    for number in (1, 2, 27, 10**6):
        private(log_page(ended, [turn.events for turn in turns], number, words))
    for number in (0, 1, *range(26, len(turns), len(turns) // 8 + 1), len(turns) - 1):
        for tiles in unicode_and_tiles:
            screen = replay(ended, turns, number, matches[0].progress.odds, words, tiles)
            check(with_own_icons(screen, lobby.game, tiles))
    check(replay_list([ended], words))
    check(my_games([matches[0].seen_by(None)] * 100, 0, matches[0].origin.guild_id, words))

    chances = (0.123,) * len(lobby.seats)
    chosen = [
        (at, m.before.legal()) for at, m in enumerate(record.moments(), 1) if m.before.to_move
    ]
    points = tuple(TurningPoint(at, 1, legal[-1], legal[-1], 0.6, 0.5) for at, legal in chosen[-3:])
    review = Review(
        (chances,) * (len(record.steps) + 1),
        chances,
        chances,
        chances,
        points,
        (3,) * len(chances),
        exact=False,
    )
    private(review_panel(ended, turns_of(record), review, b"", None, words))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_screens_without_a_game(language):
    words = Words(language)
    check(
        chooser(
            words, lambda game: play_actions.choose(game, Pace.SLOW, 2**63, True, 2**63), FEATURES
        )
    )
    check(home(ServerSettings(), words, FEATURES))
    check(channels_page(ServerSettings(), range(25), words))
    check(preferences(Preferences(), words, []))
    check(privacy("https://example.org", words))
    check(help_panel(words, FEATURES, words("help-dm")))
    check(other_commands(words, FEATURES))
    for game, screens in SCREENS.items():
        check(rule_book(game, words))
        for rule in (rule for rule in GAMES[game].house_rules if rule.name in screens.forms):
            for value in rule.presets.values():
                rules, form = GAMES[game].tidy({rule.name: value}), screens.forms[rule.name]
                typed = form.read(form.text(rules, words), words)
                assert GAMES[game].tidy({rule.name: typed}) == rules


def test_only_one_who_reaches_the_choppa_is_said_to_get_there():
    table, endings = ("choppa", 2, {"predator": True}), set()
    labels = seat_labels("choppa", lobby_of(*table).seats, Words())
    for seed in range(20):
        end = random_record(*table, seed=seed).end()
        arrived = end.tiles[end.soldiers[end.winner - 1].square] == "choppa"
        assert ("got to da Choppa" in outcome("choppa", end, None, labels)) == arrived
        endings.add(arrived)
    assert endings == {True, False}


def test_every_link_of_a_chain_is_told():
    labels = seat_labels("choppa", (Seat("fox", 1, "Ann"), Seat("frog", 2, "Bob")), Words())
    events = [
        Event("rolled", 1, 3),
        Event("carried", 1, 4, "advance"),
        Event("trapped", 1, word="mud"),
        Event("skipped", 2),
    ]
    assert story.lines("choppa", events, labels) == [
        "🦊 **Ann** rolled 3, went 1 further and got stuck in the mud.",
        "🐸 **Bob** missed a turn.",
    ]


@pytest.mark.parametrize(
    "pasted",
    [
        "🚩🌿🌿🟨🌊\n⭐\ufe0f🟨🟨🏁",
        ":triangular_flag_on_post::herb::herb::yellow_square::ocean: *..F",
        "`sgg.r*..f`",
    ],
)
def test_a_board_can_be_pasted(pasted):
    typed = SCREENS["migration"].forms["board"].read(pasted, Words())
    assert GAMES["migration"].tidy({"board": typed}) == {"board": "SGG.R*..F"}


def test_the_tile_form_reads_the_emoji_that_its_panel_shows():
    form, tidy = SCREENS["choppa"].forms["tiles"], GAMES["choppa"].tidy
    rules = tidy({"tiles": {"mud": 1, "advance": 4}})
    assert tidy({"tiles": form.read(form.drawing(rules, Words()), Words())}) == rules


@pytest.mark.parametrize(("chance", "shown"), [(0.99996, "99.9"), (1.0, "100.0"), (1e-9, "0.1")])
def test_a_hint_calls_only_what_is_certain_certain(chance, shown):
    match = next(decisions(lobby_of("migration", 2, {}), random_record("migration", 2, {}, 1)))
    advice = Hint(((match.position.legal()[0], chance),), exact=True)
    assert f"{shown}%" in str(hint_panel(match.seen_by(match.to_move), advice, Words()))


def test_tile_counts_are_read_as_people_type_them():
    read = SCREENS["choppa"].forms["tiles"].read
    counts = read(" MUD = 3\r\n\r\nadvance x4; tunnel:0, Lost2", Words())
    assert counts == {"mud": 3, "advance": 4, "tunnel": 0, "lost": 2}
    with pytest.raises(Refusal, match="tile-line"):
        read("mud: many", Words())
    with pytest.raises(Refusal, match="tile-twice"):
        read("mud 1, Mud 2", Words())
