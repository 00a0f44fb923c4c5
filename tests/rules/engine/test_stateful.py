"""Anyone does anything, in any order, through two processes. The engine's promises must hold.

STATEFUL_EXAMPLES=2000 pytest tests/rules/engine/test_stateful.py
"""

import asyncio
import os
from collections import Counter
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from data.engine import body
from rules.engine.store import Shards
from rules.features.user_install import is_user_install
from rules.frozen import replace
from rules.games import GAMES, dice
from rules.games.game import Level, leaving
from rules.games.house_rules import CLASSIC
from rules.match.parts import Origin, Pace, Person, Status
from rules.refusal import Refusal
from tests.limits import COMPONENTS_V2, check_message
from tests.rig import rigged
from tests.rules.features.test_user_install import FRIENDS, claims
from tests.wired import full_board

GUILD, DAY = 9, 24 * 60 * 60
PEOPLE = [Person(70_000_001 + n, name) for n, name in enumerate(("Ann", "Bob", "Cleo", "Dev"))]
person, channel = st.sampled_from(PEOPLE), st.integers(0, 2)
"""Channel 0 is one that the bot reaches only through a user install."""
pick = st.integers(0, 11)
formats = st.sampled_from(
    [(name, own) for name, game in GAMES.items() for own in game.formats.values()]
)


def _of(choices, number):
    return choices[number % len(choices)]


def _origin(at):
    return Origin(GUILD, at) if at else FRIENDS


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.stack = asyncio.Runner(), AsyncExitStack()
        folder = Path(self.stack.enter_context(TemporaryDirectory()))
        self.rig = self.runner.run(self.stack.enter_async_context(rigged(folder)))
        self.engines = [self.rig.engine, self.rig.another_process()]
        self.stored = {}

    @property
    def engine(self):
        """They take turns, so each one's cache is forever behind."""
        self.engines.reverse()
        return self.engines[0]

    def read(self):
        rows = self.runner.run(self.rig.database.fetch("SELECT id, body FROM matches ORDER BY id"))
        return {match_id: body.decode(text) for match_id, text in rows}

    def attempt(self, work):
        self.rig.now += 1
        before = self.read()
        try:
            return self.runner.run(work)
        except Refusal:
            assert self.read() == before, "a refusal changed something"
            return None

    def match(self, number):
        """Mostly an open one."""
        if not (matches := [*self.read().values()]):  # A user install's is deleted once it is over.
            matches = [self.open(PEOPLE[0], 1, (next(iter(GAMES)), CLASSIC), None, None)]
        return _of([m for m in matches if m.is_open] * 3 + matches[-1:], number)

    def can_move(self, match):
        """A game that was put aside goes on only if its channel is still free."""
        holder = self.rig.another_process().matches.find
        taken = match.timing.aside and self.runner.run(holder(match.origin.channel_id))
        return match.to_move and not (match.awaits_computer or taken)

    @initialize(at=channel, chosen=formats, pace=st.sampled_from(Pace), joiners=st.integers(0, 3))
    def a_first_game(self, at, chosen, pace, joiners):
        self.start_a_game(PEOPLE[0], at, chosen, pace, joiners)

    @rule(host=person, at=channel, chosen=formats, pace=st.sampled_from(Pace), joiners=pick)
    def start_a_game(self, host, at, chosen, pace, joiners):
        if match := self.open(host, at, chosen, pace, None if joiners else Level.HARD):
            for other in PEOPLE[: joiners + 1]:
                self.attempt(self.engine.lobby.join(match.id, other))
            self.attempt(self.engine.lobby.start(match.id, host.id))

    @rule(host=person, at=channel, chosen=formats, other=st.none() | person)
    def open_a_lobby(self, host, at, chosen, other):
        self.open(host, at, chosen, None, None if other == host else other)

    def open(self, host, at, chosen, pace, opponent):
        game, house_rules = chosen[0], chosen[1].house_rules
        opening = self.engine.lobby.open(_origin(at), game, host, pace, opponent, house_rules)
        return self.attempt(opening)

    @rule(number=pick, who=person, deed=pick, choice=pick)
    def use_the_lobby(self, number, who, deed, choice):
        match, lobby = self.match(number), self.engine.lobby
        host, piece = match.lobby.host_id or who.id, _of(match.rules.pieces, choice)
        switch = _of(match.rules.house_rules[1:], choice).name
        deeds = [
            lambda: lobby.join(match.id, who),
            lambda: lobby.leave(match.id, who.id),
            lambda: lobby.accept(match.id, who),
            lambda: lobby.decline(match.id, who.id),
            lambda: lobby.start(match.id, host),
            lambda: lobby.cancel(match.id, who.id),
            lambda: lobby.choose_piece(match.id, who.id, piece),
            lambda: lobby.remove(match.id, host, piece),
            lambda: lobby.add_computer(match.id, host, _of([*Level], choice), match.computers),
            lambda: lobby.set_terms(match.id, host, pace=_of([*Pace], choice)),
            lambda: lobby.set_house_rules(match.id, host, {switch: True}),
            lambda: lobby.rematch(_origin(choice % 3), match.id, who),
        ]
        self.attempt(_of(deeds, deed)())

    @rule(number=pick, choices=st.lists(pick, min_size=1, max_size=25))
    def play_on(self, number, choices):
        match = self.match(number)
        for choice in choices:
            if not self.can_move(match):
                return
            step, steps = _of(match.position.legal(), choice), match.progress.steps
            move = self.engine.play.move(match.id, *match.awaited_ids, match.turn, step)
            match = self.runner.run(move)  # The mover's legal step is never refused.
            assert match.progress.steps.startswith(f"{steps}{step}\n")

    @rule(number=pick, choice=pick)
    def click_in_both_processes_at_once(self, number, choice):
        match = self.match(number)
        if not self.can_move(match):
            return
        click = match.id, *match.awaited_ids, match.turn, _of(match.position.legal(), choice)

        async def both():
            moves = [engine.play.move(*click) for engine in self.engines]
            return await asyncio.gather(*moves, return_exceptions=True)

        assert sorted(isinstance(each, Refusal) for each in self.runner.run(both())) == [
            False,
            True,
        ]
        assert self.read()[match.id].revision == match.revision + 1

    @rule(number=pick, who=person, deed=pick, choice=pick, ago=st.integers(0, 2))
    def press_anything(self, number, who, deed, choice, ago):
        match, engine = self.match(number), self.engine
        play, endings, mine = engine.play, engine.endings, (match.id, who.id)
        seat, steps = match.seat_of(who.id), ["roll", "self forward", leaving(1)]
        if match.to_move:
            steps += match.position.legal()
            steps += match.premove_steps(seat) if seat in match.position.playing() else ()
        step, dealt = _of(steps[::-1], choice), match.seat(seat or 1).dealt if match.seats else 0
        deeds = [
            lambda: play.move(*mine, match.turn - ago, step),
            lambda: play.play_card(*mine, dealt, step),
            lambda: play.set_auto_roll(*mine, bool(ago)),
            lambda: play.take_back(*mine),
            lambda: play.delegate_turn(*mine, match.turn - ago),
            lambda: play.delegate_set_up(*mine),
            lambda: play.set_small_tiles(*mine, bool(ago)),
            lambda: engine.aside.put(*mine),
            lambda: endings.vote(*mine),
            lambda: endings.play_on(*mine),
            lambda: engine.aside.resume(*mine, GUILD, choice % 2 + 1),
        ]
        if self.attempt(_of(deeds, deed)()):
            assert who.id in match.people, "an onlooker changed the game"

    @rule(number=pick, who=person, game=st.booleans(), late=st.booleans())
    def claim(self, number, who, game, late):
        if is_user_install((match := self.match(number)).origin):
            self.runner.run(self.tick(match.turn_seconds * late + 1))
            before = self.read().get(match.id)
            if self.attempt(claims(self.engine).claim(match.id, who.id, match.turn, game)):
                assert before.timing.deadline <= self.rig.now
                assert not before.timing.held
                assert who.id in {*before.people} - {*before.awaited_ids}

    @rule(number=pick, who=person, deed=pick)
    def end_or_hold(self, number, who, deed):
        match_id, engine = self.match(number).id, self.engine
        deeds = [
            lambda: engine.endings.resign(match_id, who.id),
            lambda: engine.endings.as_moderator(match_id, who.id),
            lambda: engine.timers.hold(match_id),
            lambda: engine.timers.restart(match_id),
        ]
        self.attempt(_of(deeds, deed)())

    @rule(seconds=st.sampled_from([10, 31, 61, 16 * 60, DAY + 1]), down=st.booleans())
    def time_passes(self, seconds, down):
        if down:
            self.engines[0] = self.rig.another_process()
        self.runner.run(self.tick(seconds, down=down))

    async def tick(self, seconds, *, down=False):
        timers = self.engine.timers
        await timers.keep_time(Shards(), 1 if down else seconds)
        self.rig.now += seconds
        now = await timers.keep_time(Shards(), 1 if down else seconds)
        for match_id in await timers.due(now, Shards(), 100):
            with suppress(Refusal):
                await timers.wake(match_id, lambda _: True)

    @rule(mood=st.sampled_from(["quick", "failing"]))
    def analysis(self, mood):
        self.rig.analyst.mood = mood

    @rule(who=person)
    def erase(self, who):
        self.runner.run(self.engine.privacy.erase(who.id))
        assert not any(str(who.id) in body.encode(match) for match in self.read().values())

    @invariant()
    def the_promises_hold(self):
        was, self.stored = self.stored, self.read()
        members = [match for match in self.stored.values() if not is_user_install(match.origin)]
        holding = [m.origin.channel_id for m in members if m.is_open and not m.timing.aside]
        assert len(holding) == len(set(holding)), "two games share a channel"
        for match in self.stored.values():
            if match != (before := was.get(match.id)):
                _is_sound(match)
                if before:
                    _follows(before, match)
        self.each_result_counts_once()

    def each_result_counts_once(self):
        due = Counter(
            (match.game, seat.user_id)
            for match in self.stored.values()
            if match.status is Status.FINISHED and not is_user_install(match.origin)
            for seat in match.seats
            if seat.user_id and (seat.left or not (match.ending.stopped or match.ending.walkover))
        )
        sql = "SELECT game, user_id, games + unrated_games FROM standings"
        assert {row[:2]: row[2] for row in self.runner.run(self.rig.database.fetch(sql))} == due

    def teardown(self):
        try:
            for _ in range(200):  # Left alone, every match comes to an end.
                if not any(match.is_open for match in self.read().values()):
                    return self.the_promises_hold()
                self.runner.run(self.tick(8 * DAY))
            raise AssertionError("a match is stuck")
        finally:
            self.runner.run(self.stack.aclose())
            self.runner.close()


def _is_sound(match):
    assert len(set(match.people)) == len(match.people)
    assert len({seat.piece for seat in match.seats}) == len(match.seats) <= match.rules.seats[-1]
    assert not match.is_open or match.wake_at, "nothing would ever wake it"
    view = match.seen_by(None)
    check_message({"components": full_board(view).components, "flags": COMPONENTS_V2})
    if match.status in (Status.PLAYING, Status.FINISHED):
        assert match.record().end() == match.position
    if match.status is Status.PLAYING:
        assert match.to_move
        assert not match.position.winner
        assert match.dice.seed not in repr(view)
        assert not any(event.secret for event in view.recent)
    if match.status is Status.FINISHED:
        assert match.position.winner or match.ending.stopped
        dice.verify(match.record(), [match.dice.seed_hash])


def _follows(before, after):
    assert after.revision > before.revision
    assert after.turn >= before.turn
    assert after.progress.steps.startswith(before.progress.steps)
    if before.status is not Status.LOBBY:
        resized = {"small_tiles": after.terms.small_tiles, "chosen": after.terms.chosen}
        assert (after.terms, after.dice, len(after.seats)) == (
            replace(before.terms, **resized),
            before.dice,
            len(before.seats),
        )
    if not before.is_open:
        assert (after.status, after.progress.steps) == (before.status, before.progress.steps)


TestEngine = Machine.TestCase
TestEngine.settings = settings(
    max_examples=int(os.getenv("STATEFUL_EXAMPLES", "25")), stateful_step_count=40
)
