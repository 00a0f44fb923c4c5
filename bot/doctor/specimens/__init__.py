"""One of every kind of screen, from games played for the purpose. List each new screen here."""

from collections.abc import AsyncIterator, Iterator, Mapping
from random import Random

from bot.doctor.specimens import arena, daily, guests, reviews, seasons
from bot.wiring import cache_dir
from cogs import actions
from cogs.screens import (
    ahead,
    board,
    house,
    learn,
    lobby,
    parts,
    privacy,
    settings,
    stats,
    variants,
)
from cogs.screens.describe import description
from cogs.screens.games import SCREENS
from cogs.screens.hint import hint_panel
from cogs.screens.manual import help_panel, other_commands, rule_book
from cogs.screens.more import more_panel
from cogs.screens.my_games import my_games
from cogs.screens.tiles import Tiles, dressed
from cogs.screens.trial import trial_panel
from cogs.words import Words
from rules.engine import Engine
from rules.engine.community import Preferences, ServerSettings, Variant
from rules.engine.match import Match, Table
from rules.engine.parts import Origin, Person
from rules.frozen import replace
from rules.game import Level
from rules.games import GAMES
from rules.lesson import stages
from rules.playtest import trial
from rules.playtest.compare import ENOUGH_GAMES
from rules.playtest.lab import playtest
from rules.variant_code import code_of

Specimens = AsyncIterator[tuple[str, parts.Screen]]
_ROUNDS = 3
"""Then all but one resign: a whole game at the largest table takes long to review."""


async def screens(engine: Engine, origin: Origin, tiles: Mapping[str, Tiles]) -> Specimens:
    """Each game's in its own tiles, where `tiles` has them."""
    words, guild_id = Words(), origin.guild_id
    for game in GAMES:
        async for name, screen in _of_game(engine, origin, game, words, tiles.get(game)):
            yield f"{game} {name}", dressed(screen, game, tiles.get(game))
    for game, lesson in learn.LESSONS.items():
        chosen = ""
        while choices := stages(GAMES[game], lesson.script, chosen)[-1].choices:
            chosen += min(choices.values())
        for name, so_far in {"lesson": "", "lesson's end": chosen}.items():
            screen = learn.lesson(game, so_far, Person(1, "Player 1"), "", tiles.get(game))
            yield f"{game} {name}", dressed(screen, game, tiles.get(game))
    for specimen in daily.screens(origin.channel_id, words, tiles):
        yield specimen
    names = {n: f"Player {n}" for game in GAMES.values() for n in range(1, game.seats[-1] + 1)}
    results = [await engine.ratings.of_person(guild_id, game, 1, 1) for game in GAMES]
    for specimen in await seasons.screens(engine, origin, words):
        yield specimen
    yield (
        "stats",
        stats.stats(names[1], results, names, await engine.skill.form(guild_id, 1), words),
    )
    yield "settings", settings.server_settings(ServerSettings((origin.channel_id,)), words)
    yield "notifications", settings.preferences(Preferences(), words, lobbies=False)
    yield "privacy", privacy.privacy(None, words)
    question, yes = words("privacy-confirm"), words("privacy-erase")
    yield "confirmation", parts.confirmation(question, yes, actions.erase(), words)
    for specimen in arena.screens(origin, words):
        yield specimen
    yield "help", help_panel(words, dms=True)
    yield "other commands", other_commands(words)
    yield "chooser", lobby.chooser(words, lambda game: actions.choose(game, None, 0, False, 1))


async def ping(engine: Engine, origin: Origin, user_id: int) -> str:
    match = await engine.lobby.open(origin, next(iter(GAMES)), Person(user_id))
    return board.ping(match.seen_by(None), [user_id])


def _private(own: Table, seat: int, words: Words) -> Iterator[tuple[str, parts.Screen]]:
    yield "Describe", description(own, own.recent, seat, words)
    yield "/games", my_games([own], seat, words)
    for step in own.steps_ahead(seat)[:1]:
        yield "next turn", ahead.next_turn(replace(own, kept=step), seat, words)
    if cards := SCREENS[own.game].cards:
        yield "card", ahead.my_card(own, seat, words)
        if dm := cards.dm(own, seat, words):
            yield "card DM", dm


async def _of_game(
    engine: Engine, origin: Origin, game: str, words: Words, tiles: Tiles
) -> Specimens:
    rules, rng = GAMES[game], Random(0)

    async def moved(match: Match) -> Match:
        step = rules.simple_players[Level.NORMAL](match.position.view(match.to_move), rng)
        return await engine.play.move(match.id, match.awaited_ids[0], match.turn, step)

    yield "rules", rule_book(game, words)
    yield "house rules", house.house_panel(game, game, {}, words)
    yield "switches", house.switches_explained(game, words)
    saved = [Variant(game, "Classic", code_of(game, {}))]
    yield "variants", variants.variants_panel(game, game, {}, saved, words, manager=True)
    plans = trial.plans(game, {}, rules.seats[0], cache_dir())
    tried = trial.Trial(*[playtest(plan._replace(games=ENOUGH_GAMES)) for plan in plans])
    yield "Test this", trial_panel(tried, tried, words)
    match = await engine.lobby.open(origin, game, Person(1, "Player 1"))
    for n in range(2, rules.seats[-1] + 1):
        if n == rules.seats[-1]:  # A lobby has the most controls while a seat is free.
            yield "lobby", board.board(match.seen_by(None), "", tiles)
            yield "options", lobby.options(match.seen_by(None), words, host=True)
        match = await engine.lobby.join(match.id, Person(n, f"Player {n}"))
    match = await engine.lobby.start(match.id, 1)
    if match.in_set_up:
        yield "set-up", board.board(match.seen_by(None), "", tiles)
    while match.in_set_up:
        match = await moved(match)

    seat = match.to_move or 1
    own = match.seen_by(seat)
    for specimen in _private(own, seat, words):
        yield specimen
    if rules.analysed:
        coached = replace(match, terms=replace(match.terms, coaching=True))
        yield "hint", hint_panel(own, await engine.play.hint(coached, seat), words)
    for specimen in guests.screens(own, words):
        yield specimen
    yield "board", board.board(match.seen_by(None), "", tiles)
    for _ in range(_ROUNDS * len(match.seats)):
        match = await moved(match) if match.is_open else match
    while match.is_open:
        match = await engine.endings.resign(match.id, match.awaited_ids[0])

    table = match.seen_by(None)
    yield "result", board.board(table, "", tiles)
    yield "More", more_panel(table, words)
    yield "old board", board.retired(table)
    async for specimen in reviews.screens(engine, match, words, tiles):
        yield specimen
