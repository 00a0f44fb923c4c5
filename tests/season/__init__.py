"""Eight weeks of a server that runs itself, checked against counts made from the manual's rules.

    python -m tests.season --people 200 --weeks 8 --seed 1

The whole bot runs in simcord, on a simulated clock. The organiser sets up a weekly night, a league,
the daily post and the month's podium, and does nothing more. People join, leave, erase their data
and read tables as a Discord client does. Their moves go straight to the engine, which is faster,
and they learn from the database that it is their turn. The analysis workers are left out, so no
game is reviewed and no podium has a picture.

    run           the calendar, with its restarts
    server        the bot in simcord, its clock, and all that it posts
    members       the people, and when they come
    reading       reads tables and podiums from the bot's messages
    games         what the journal's commits say of each game
    history       what is left to be audited
    audit         the checks, with `league_count` and `ranking_count`
"""
