"""Many games at once on a real bot process, with random clicks, faults and kills.

    python -m tests.soak --games 200 --kills 50 --seed 1

With --tiles, the bot uploads its tiles meanwhile, and the kills go on until it has them all.
With --tournament 64, each game also has a tournament of so many players, one after another.
With --league 16, each game also has a league of so many players, season after season.
With --postgres, the database is a throwaway PostgreSQL server.
With --unsteady, the clock steps and workers hang.
The seed fixes the choices of the players and of the faults, but not the dice or the timing.

    run            puts the parts together
    players        the people at one table
    tournament     the people in a tournament
    league         the people in a league, and its checks
    threads        the tables of both
    user_installs  the people in user installs, and their checks
    trouble        failed requests, kills and meddling
    journal        triggers that note every commit
    recorder       turns the journal and Discord's traffic into `evidence`, as the soak goes on
    audit          the checks, with `tournament_audit`
    strangers      a soak of its own, for /play on two processes
"""
