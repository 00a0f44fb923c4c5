"""The rule that a game which is given up early gains its winner nothing."""

from collections import Counter

from rules.match import Match

LEAST_TURNS = 5


def is_walkover(match: Match, leaver: int) -> bool:
    """Whether `leaver`, the winner's last opponent, left before both had had enough turns.

    Players who left earlier do not matter, or one of them could spoil the game for the others.
    """
    stayed = [number for number, seat in enumerate(match.seats, 1) if not seat.left]
    if len(stayed) != 1:
        return False
    turns = _turns_had(match)
    return min(turns[stayed[0]], turns[leaver]) < LEAST_TURNS


def early_leavers(match: Match) -> tuple[int, ...]:
    """The seats whose players left before they had had enough turns."""
    leavers = [number for number, seat in enumerate(match.seats, 1) if seat.left]
    if not leavers:
        return ()  # Counting turns replays the whole game, which most games can be spared.
    turns = _turns_had(match)
    return tuple(seat for seat in leavers if turns[seat] < LEAST_TURNS)


def _turns_had(match: Match) -> Counter[int]:
    """Count each seat's turns. Setting up, such as laying Choppa's path, does not count."""
    in_set_up = match.rules.in_set_up
    turns = Counter[int]()
    for moment in match.record().moments():
        mover = moment.before.to_move
        setting_up = in_set_up and in_set_up(moment.before)
        if mover and moment.step in moment.before.legal() and not setting_up:
            turns[mover] += 1
    return turns
