"""What a finished match does to its players' standings."""

from itertools import permutations

from rules.engine.community import Standing, Tally
from rules.engine.match import NO_SERVER, Match
from rules.engine.store import CommunityStore


async def score(match: Match, store: CommunityStore) -> tuple[Match, Tally | None]:
    """The match with its rating changes filled in, and what to write along with it.

    A stopped game has no winner: it counts only for those who left it, as a loss.
    """
    seats = {number: seat for number, seat in enumerate(match.seats, 1) if seat.user_id}
    counted = [number for number, seat in seats.items() if seat.left or not match.stopped]
    if match.guild_id == NO_SERVER or not counted:
        return match, None
    ids = [seat.user_id or 0 for seat in seats.values()]
    stored = await store.standings(match.guild_id, match.game, ids)
    before = {n: s._replace(name=seats[n].name) for n, s in zip(seats, stored, strict=True)}
    winner = match.position.winner
    if match.unrated_because or len(seats) < 2:
        return match, Tally(tuple(_unrated(before[n], n == winner) for n in counted), ())

    places = match.position.places()
    place = {n: int(seat.left) if match.stopped else places[n - 1] for n, seat in seats.items()}
    rated = dict(zip(seats, _rate(list(before.values()), list(place.values())), strict=True))
    for number in counted:
        if seats[number].left and rated[number].rating > before[number].rating:
            rated[number] = before[number]  # Sharing last place with a stronger leaver is no gain.
        rating = rated[number].rating
        match = match.with_seat(number, rating=rating, rating_change=rating - before[number].rating)
    beaten = tuple(
        (before[ahead].user_id, before[behind].user_id)
        for ahead, behind in permutations(counted, 2)
        if place[ahead] < place[behind]
    )
    return match, Tally(tuple(_rated(rated[n], n == winner) for n in counted), beaten)


def _rate(standings: list[Standing], places: list[int]) -> list[Standing]:
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    teams = [[model.rating(standing.mu, standing.sigma)] for standing in standings]
    after = model.rate(teams, ranks=[float(place) for place in places])
    # openskill's cautious estimate starts at 0 and moves by ones; players expect chess's scale.
    return [
        standing._replace(mu=new.mu, sigma=new.sigma, rating=round(1000 + 20 * new.ordinal()))
        for standing, (new,) in zip(standings, after, strict=True)
    ]


def _rated(standing: Standing, won: bool) -> Standing:
    streak = standing.streak + 1 if won else 0
    return standing._replace(
        games=standing.games + 1,
        wins=standing.wins + won,
        streak=streak,
        best_streak=max(streak, standing.best_streak),
    )


def _unrated(standing: Standing, won: bool) -> Standing:
    return standing._replace(
        unrated_games=standing.unrated_games + 1, unrated_wins=standing.unrated_wins + won
    )
