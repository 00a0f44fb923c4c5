"""Many games at once on a real bot process, with random clicks, faults and kills.

    python -m tests.soak --games 200 --kills 50 --seed 1

With --tiles, the bot uploads its tiles meanwhile, and the kills go on until it has them all.
The seed fixes the choices of the players and of the faults, but not the dice or the timing.
"""
