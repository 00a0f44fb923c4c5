"""These are the simulation's checks. Each yields a line for every problem that it finds."""

import math
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from tests.season import league_count, ranking_count, reading
from tests.season.history import DAILY_HOUR, NIGHT_HOUR, NIGHT_WEEKDAY, ZONE

_PROMPTLY = 10 * 60
"""The bot has this long to do what is due, since the simulation gives it few ticks."""


def problems(history):
    for check in (_leagues, _nights, _rankings, _podiums, _daily_posts, _sleep, _pings):
        yield from check(history)
    yield from (f"the log has an error: {error}" for error in history.errors)


def figures(history):
    found = Counter(history.figures)
    for game in history.games:
        found[f"{game.kind} games"] += 1
        found[f"{game.kind} games lost as absent"] += bool(game.absent)
        found["league games stopped by their week"] += game.stopped == "overdue"
    tables = sum(len(each.tables) + len(each.final) for each in history.seasons)
    return {
        **dict(sorted(found.items())),
        "league seasons finished": sum(bool(each.final) for each in history.seasons),
        "nights": sum(bool(each.ended) for each in history.nights),
        "tables read": tables + len(history.nights) - 1 + 2 * len(history.rankings),
        "podiums": sum("The podium" in post.text for post in history.posts),
        "pings": len(history.pings),
        "outages": len(history.downtimes),
        "people who left the league": len(history.quit),
        "erasures": len(history.erased),
    }


def _leagues(history):
    withdrawn, before = set(), set()
    for earlier, season in pairwise([None, *history.seasons]):
        yield from league_count.problems(season, history.games)
        ladder = [name for names in season.divisions for name in names]
        due = _by(history.joined, season.began) - _by(history.quit, season.began) - withdrawn
        if due != {*ladder}:
            yield f"a season has the wrong players: {sorted(due ^ {*ladder})}"
        rated = ranking_count.ratings(history.games, season.began)
        newcomers = [rated[name] for name in ladder if name in rated.keys() - before]
        if newcomers != sorted(newcomers, reverse=True):
            yield f"newcomers are not seeded by rating: {newcomers}"
        if earlier:
            yield from league_count.moves_between(earlier, season, due)
        own = [game for game in history.games if game.contest_id == season.id]
        withdrawn |= league_count.results_by(season, own, season.weeks)[1].keys()
        before = {*ladder}
    # A season of three weeks and the week after it take four, and each outage may add to them.
    if len(history.seasons) < (history.ended - history.began) // timedelta(weeks=4).total_seconds():
        yield "the league stopped"


def _nights(history):
    fridays = _local_hours(history, NIGHT_HOUR, NIGHT_WEEKDAY)
    held = [night for night in history.nights if night.ended]
    if [night.announced for night in held] != fridays:
        yield "the nights did not keep their local hour"
    for night in held:
        first = min((g.began for g in history.games if g.contest_id == night.id), default=math.inf)
        if not 0 <= first - night.announced < _PROMPTLY:
            yield f"the night of {_day(night.announced)} did not begin on time"
        due = _without_erased(
            ranking_count.night_scores(night, history.games), history, night.ended
        )
        points = {name: -score[0] for name, score in due.items()}
        order = [due[name] for name, _ in night.table if points.get(name)]
        if dict(night.table) != points or order != sorted(order):
            yield f"the night of {_day(night.announced)} shows {night.table}, not {due}"


def _rankings(history):
    for at, month, ratings in history.rankings:
        points = ranking_count.month_points(history.games, ranking_count.month_of(at), at)
        for what, shown, due in (
            ("month's points", month, points),
            ("ratings", ratings, ranking_count.ratings(history.games, at)),
        ):
            if wrong := {*shown} ^ {*ranking_count.placed(_without_erased(due, history, at))}:
                yield f"the {what} of {_day(at)} differ in {sorted(wrong)[:6]}"


def _podiums(history):
    """Check that each ending was posted once, in its channel, and names the right people."""
    due = {"night": [], "league": [], "news": []}
    for night in history.nights:
        best = enumerate(night.table[:3], 1)
        due["night"].append([(place, name, points) for place, (name, points) in best if points])
    for season in (each for each in history.seasons if each.final):
        due["league"].append(league_count.podium(season, history.games))
    for midnight in _month_ends(history):
        points = ranking_count.month_points(
            history.games, ranking_count.month_of(midnight - 1), midnight
        )
        rows = ranking_count.placed(_without_erased(points, history, midnight))
        due["news"].append([row for row in rows if row[0] <= 3 and row[2]])
    for channel, podiums in due.items():
        posts = [p for p in history.posts if p.channel == channel and "The podium" in p.text]
        shown, podiums = [sorted(reading.podium(p.text)) for p in posts], [*filter(None, podiums)]
        if shown != podiums:
            yield f"the podiums in #{channel} are {shown}, not {podiums}"


def _daily_posts(history):
    posted = [post.at for post in history.posts if "Daily puzzles," in post.text]
    for due in _local_hours(history, DAILY_HOUR):
        back = next((to for fro, to in history.downtimes if fro <= due <= to), due)
        that_day = [at for at in posted if _day(at) == _day(due)]
        if len(that_day) != 1 or not due <= that_day[0] < back + _PROMPTLY:
            late = [round(at - due) for at in that_day]
            yield f"the daily post of {_day(due)} came {late} s late"


def _sleep(history):
    for game in history.games:
        on_time = game.timed_out
        if game.stopped == "overdue" and any(game.held_up.values()):
            on_time = on_time | league_count.losers(game)
        for name in on_time & history.regulars:
            yield f"{name} lost on time, although they were only ever asleep: {game}"


def _pings(history):
    resigned = {(name, game.ended) for game in history.games for name in game.leavers}
    for at, channel, name in history.pings:
        if channel == "league":
            left = next((s.left[name][1] for s in history.seasons if name in s.left), math.inf)
            # A drop-out's game ends at the bot's next tick, which can also bring its last ping.
            asked = history.joined.get(name, math.inf) <= at <= left or (name, at) in resigned
        else:
            asked = history.reminded.get(name, math.inf) <= at or any(
                night.joined.get(name, math.inf) <= at <= (night.ended or math.inf)
                for night in history.nights
            )
            asked = asked and channel == "night"
        if not asked or at > history.erased.get(name, math.inf):
            yield f"{name} was pinged in #{channel} on {_day(at)} without having asked"
    for night in (each for each in history.nights if each.ended):
        before = night.announced - 15 * 60
        pinged = Counter(
            name
            for at, channel, name in history.pings
            if channel == "night" and before <= at < night.announced
        )
        asked = _by(history.reminded, before) | _by(night.joined, before)
        if missed := [name for name in asked - _by(history.erased, before) if pinged[name] != 1]:
            yield f"{missed} were not reminded once of the night of {_day(night.announced)}"


def _by(moments, at):
    return {name for name, moment in moments.items() if moment < at}


def _without_erased(scores, history, at):
    return {name: scores[name] for name in scores.keys() - _by(history.erased, at)}


def _local_hours(history, hour, weekday=None):
    first = datetime.fromtimestamp(history.began, ZONE).replace(hour=hour)
    days = (
        first + timedelta(days=n) for n in range(int(history.ended - history.began) // 86400 + 2)
    )
    moments = (day.timestamp() for day in days if weekday in (None, day.weekday()))
    return [moment for moment in moments if history.began < moment < history.ended]


def _month_ends(history):
    year = datetime.fromtimestamp(history.began, UTC).year
    firsts = (datetime(year, month, 1, tzinfo=UTC).timestamp() for month in range(1, 13))
    return [moment for moment in firsts if history.began < moment < history.ended]


def _day(moment):
    return f"{datetime.fromtimestamp(moment, ZONE):%d %B}"
