"""Giving people their badges: when a game ends, or afterwards if that needs the solver.

Games that ended before there were badges wait in the same queue, behind all newer ones.
"""

import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from rules.analysis.analyst import Analyst, Asker
from rules.analysis.results import Review
from rules.engine.matches import Matches
from rules.engine.privacy import PersonalData
from rules.engine.store import ErasableStore, Shards, StoreError, Unreadable, Write
from rules.features.badges.catalogue import BADGES, Badge, earned
from rules.features.badges.played import Played
from rules.frozen import replace
from rules.games.house_rules import TypedRule
from rules.games.moment import Moment
from rules.games.record import IllegalStep
from rules.match import Match, MatchView
from rules.match.parts import NO_SERVER, Status
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_NEWS_SECONDS = 10 * 60
"""A badge that is found later than this is given without a line on the game's result."""
_ASKER = Asker(NO_SERVER, 0)
"""These reviews use up no person's share of the analysis."""

BySeat = Mapping[int, Sequence[Badge]]


class BadgeStore(ErasableStore, Protocol):
    async def held(self, user_ids: Sequence[int]) -> set[tuple[int, str]]:
        """Each badge that one of these people has, as their ID and its name."""

    async def give(self, user_id: int, names: Sequence[str]) -> None: ...

    def given_in(self, match_id: int, awards: Iterable[tuple[int, str]]) -> list[Write]:
        """Nothing is given to a person who has been erased from the match meanwhile."""

    def queued(self, match: Match) -> Write: ...

    async def waiting(self, shards: Shards, most: int) -> list[int]:
        """The IDs of queued matches, beginning with the one that ended last."""

    async def dequeue(self, match_id: int, writes: Sequence[Write] = ()) -> None: ...


@dataclass
class Badges(PersonalData):
    _store: BadgeStore
    _matches: Matches
    _analyst: Analyst

    async def of_person(self, user_id: int) -> list[Badge]:
        held = await self._store.held([user_id])
        return [badge for name, badge in BADGES.items() if (user_id, name) in held]

    async def on_match_end(self, match: Match) -> tuple[Match, list[Write]]:
        if not counts(match):
            return match, []
        players = _players(match)
        new = await self._new(match, players)
        writes = self._writes(match, new)
        if _worth_reviewing(match, players):
            writes.append(self._store.queued(match))
        return _announcing(match, new), writes

    async def on_level_end(self, user_id: int, game: str, moments: Sequence[Moment]) -> list[Badge]:
        """Give the badges that a set level has earned, and return those that are new."""
        found = [badge for badge in earned(Played(game, moments, 1)) if badge.in_levels]
        held = await self.of_person(user_id) if found else []
        if new := [badge for badge in found if badge not in held]:
            await self._store.give(user_id, [badge.name for badge in new])
        return new

    async def waiting(self, shards: Shards, most: int) -> list[int]:
        return await self._store.waiting(shards, most)

    async def judge(self, match_id: int) -> Match | None:
        """Give a queued match's badges, and return the match if its result must be drawn again.

        While the analysis is busy, the match stays in the queue.
        """
        try:
            match = await self._matches.get(match_id)
            players = _players(match) if counts(match) else []
            if _worth_reviewing(match, players):
                review = await self._review(match)
                for played in players:
                    played.review = review
            new, changed = await self._new(match, players), None
            # The result comes first. After a crash the badges are then still new, and are stored.
            if new and self._matches.clock() - match.ending.at < _NEWS_SECONDS:
                changed = await self._announce(match_id, new)
        except Unreadable:
            await self._store.dequeue(match_id)
            return None
        except Refusal:  # The analysis is busy, or the match has gone, and its row with it.
            return None
        except StoreError:
            raise
        except Exception:
            # If it stayed in the queue, it would hold up every game behind it.
            log.exception("Match %d could not be judged for badges", match_id)
            await self._store.dequeue(match_id)
            return None
        await self._store.dequeue(match_id, self._writes(match, new))
        return changed

    async def export(self, user_id: int) -> dict[str, Any]:
        return {"badges": sorted(name for _, name in await self._store.held([user_id]))}

    async def _review(self, match: Match) -> Review | None:
        """A game that cannot be reviewed still earns its other badges."""
        try:
            return await self._analyst.figures(_ASKER, match.record())
        except Refusal as refusal:
            if refusal.code == "analysis-failed":
                return None
            raise

    async def _announce(self, match_id: int, new: BySeat) -> Match:
        async def decide(match: Match) -> Match:
            return _announcing(match, new)

        return await self._matches.change(match_id, decide)

    async def _new(self, match: Match, players: Sequence[Played]) -> BySeat:
        found = {played.seat: badges for played in players if (badges := earned(played))}
        if not found:
            return {}
        held = await self._store.held(match.people)
        new = {
            seat: [each for each in badges if (match.seat(seat).user_id, each.name) not in held]
            for seat, badges in found.items()
        }
        return {seat: badges for seat, badges in new.items() if badges}

    def _writes(self, match: Match, new: BySeat) -> list[Write]:
        awards = [(match.seat(seat).user_id or 0, each.name) for seat in new for each in new[seat]]
        return self._store.given_in(match.id, awards)


def counts(match: Match) -> bool:
    """Whether a match can earn badges.

    A board or a pile of tiles that the players made up could hand them out. So a house rule that is
    typed in must have the value that it has in one of the game's formats.
    """
    if match.status is not Status.FINISHED or match.ending.stopped or match.ending.walkover:
        return False
    formats, chosen = match.rules.formats.values(), match.terms.house_rules
    return all(
        any(each.house_rules.get(rule.name) == chosen.get(rule.name) for each in formats)
        for rule in match.rules.house_rules
        if isinstance(rule, TypedRule)
    )


def announced(match: MatchView) -> BySeat:
    """The badges that this match has newly earned, for each person who has not been erased."""
    by_seat = {
        number: [badge for badge in BADGES.values() if _note(number, badge) in match.ending.notes]
        for number, seat in enumerate(match.seats, 1)
        if seat.user_id
    }
    return {number: badges for number, badges in by_seat.items() if badges}


def _announcing(match: Match, new: BySeat) -> Match:
    notes = {_note(seat, badge): 1 for seat, badges in new.items() for badge in badges}
    return replace(match, ending=replace(match.ending, notes=match.ending.notes | notes))


def _note(seat: int, badge: Badge) -> str:
    return f"badge {seat} {badge.name}"


def _players(match: Match) -> list[Played]:
    """The game as each person who stayed in it lived it."""
    moments: list[Moment] = []
    with suppress(IllegalStep):  # A damaged record earns nothing, but its game must still end.
        moments = list(match.record().moments())
    computers = [seat.level for seat in match.seats if seat.level]
    return [
        Played(match.game, moments, number, match.coaching, computers)
        for number, seat in enumerate(match.seats, 1)
        if moments and seat.user_id and not seat.left
    ]


def _worth_reviewing(match: Match, players: Sequence[Played]) -> bool:
    """The review's badges are for a win, or for a whole game that was played without help."""
    has_badges = any(each.review_test for each in BADGES.values() if each.game == match.game)
    return has_badges and any(each.won or (each.played_out and each.unaided) for each in players)
