"""Damaged input for each parser that we wrote: it must give a clear refusal, or a right result.

    python -m tests.fuzz --inputs 100000 --seed 1

The process may use 500 MB, and one input 5 s of CPU time. Neither depends on the machine's load.
"""
