"""Run a small club for five weeks, and prove that the audit finds each problem it is meant to."""

from copy import deepcopy

from tests.season.audit import figures, problems
from tests.season.games import HOUR
from tests.season.history import Ping
from tests.season.run import simulate


def league_games(history):
    return [game for game in history.games if game.kind == "league"]


def podium(history, channel):
    return next(p for p in history.posts if p.channel == channel and "The podium" in p.text)


def daily_post(history):
    """Return the second one, because the first answers the set-up."""
    return [post for post in history.posts if "Daily puzzles," in post.text][1]


def give_a_game_to_its_loser(history):
    game = next(game for game in league_games(history) if game.winner)
    (game.winner,) = {*game.players} - {game.winner}


def play_a_fixture_twice(history):
    history.games += league_games(history)[:1] * 3


def skip_a_fixture(history):
    history.games.remove(next(game for game in league_games(history) if game.winner))


def pair_them_again(history):
    history.seasons[0].fixtures.append(history.seasons[0].fixtures[0])


def turn_the_divisions_over(history):
    history.seasons[1].divisions.reverse()


def seed_from_the_bottom(history):
    divisions = history.seasons[0].divisions
    divisions[:] = [names[::-1] for names in reversed(divisions)]


def forget_a_member(history):
    history.joined["Somebody"] = history.began


def stop_the_league(history):
    history.seasons.clear()


def ignore_summer_time(history):
    history.nights[-2].announced += HOUR


def turn_a_night_over(history):
    max(history.nights, key=lambda night: sum(dict(night.table).values())).table.reverse()


def drop_a_months_leader(history):
    history.rankings[0].month.pop(0)


def drop_the_best_rating(history):
    history.rankings[0].ratings.pop(0)


def post_the_daily_late(history):
    post = daily_post(history)
    history.posts[history.posts.index(post)] = post._replace(at=post.at + HOUR)


def time_out_a_sleeper(history):
    history.games[0].timed_out.add(min(history.regulars))


def ping_after_an_erasure(history):
    name, at = min(history.erased.items())
    history.pings.append(Ping(at + HOUR, "league", name))


DAMAGE = [
    (give_a_game_to_its_loser, "shows"),
    (play_a_fixture_twice, "no fixture called for"),
    (skip_a_fixture, "never played"),
    (pair_them_again, "no round robin"),
    (pair_them_again, "plays twice"),
    (turn_the_divisions_over, "came 1. in division 1"),
    (turn_the_divisions_over, "did not enter at the bottom"),
    (seed_from_the_bottom, "not seeded by rating"),
    (forget_a_member, "wrong players"),
    (stop_the_league, "league stopped"),
    (ignore_summer_time, "local hour"),
    (ignore_summer_time, "did not begin on time"),
    (turn_a_night_over, "the night of"),
    (lambda history: history.nights[0].table.pop(), "March shows"),
    (drop_a_months_leader, "month's points"),
    (drop_the_best_rating, "the ratings"),
    (post_the_daily_late, "daily post"),
    (lambda history: history.posts.append(daily_post(history)), "daily post"),
    (lambda history: history.posts.append(podium(history, "night")), "podiums in #night"),
    (lambda history: history.posts.append(podium(history, "league")), "podiums in #league"),
    (lambda history: history.posts.remove(podium(history, "news")), "podiums in #news"),
    (time_out_a_sleeper, "only ever asleep"),
    (ping_after_an_erasure, "without having asked"),
    (lambda history: history.pings.append(Ping(history.ended, "night", "Ann")), "Ann was pinged"),
    (lambda history: history.pings.clear(), "not reminded once"),
    (lambda history: history.errors.append("Broken"), "the log has an error"),
]


async def test_a_small_club_passes_an_audit_that_can_fail():
    history = await simulate(people=10, weeks=5, seed=1, step=4 * HOUR)
    assert not list(problems(history))
    happened = figures(history)
    for what in ("league games lost as absent", "outages", "erasures", "league seasons finished"):
        assert happened[what], what

    for damage, complaint in DAMAGE:
        damage(damaged := deepcopy(history))
        assert any(complaint in problem for problem in problems(damaged)), complaint
