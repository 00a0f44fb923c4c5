"""Who is at the table, as they are named on screen."""

from collections.abc import Mapping, Sequence

from cogs.names import plain, safe
from cogs.words import Words
from rules.engine.match import NO_SERVER, Match, Seat
from rules.record import Record

PIECES = {
    "buffalo": "🐃",
    "ram": "🐏",
    "fox": "🦊",
    "frog": "🐸",
    "panda": "🐼",
    "tiger": "🐯",
    "owl": "🦉",
    "octopus": "🐙",
    "unicorn": "🦄",
    "monkey": "🐵",
    "penguin": "🐧",
    "crab": "🦀",
    "bee": "🐝",
    "koala": "🐨",
    "pig": "🐷",
    "whale": "🐳",
    "rabbit": "🐰",
    "dragon": "🐲",
}
CROWD = "👥"


class Cast:
    __slots__ = ("seats", "words")

    def __init__(self, seats: Sequence[Seat], words: Words) -> None:
        self.seats = seats
        self.words = words

    @classmethod
    def of_record(cls, record: Record, words: Words) -> "Cast":
        pairs = zip(record.rules.pieces, record.players, strict=False)
        return cls([Seat(piece, name=name) for piece, name in pairs], words)

    def piece(self, seat: int) -> str:
        return PIECES[self.seats[seat - 1].piece]

    def label(self, seat: int) -> str:
        """For a button, a select or a chart."""
        return plain(self.seats[seat - 1].name) or self._stand_in(seat)

    def name(self, seat: int) -> str:
        return safe(self.seats[seat - 1].name) or self._stand_in(seat)

    def tag(self, seat: int) -> str:
        return f"{self.piece(seat)} **{self.name(seat)}**"

    def place(self, marks: list[str], squares: Mapping[int, int]) -> None:
        """Put each seat's piece on its square, or a crowd where several share one."""
        taken = set()
        for seat, square in squares.items():
            marks[square] = CROWD if square in taken else self.piece(seat)
            taken.add(square)

    def _stand_in(self, seat: int) -> str:
        who = self.seats[seat - 1]
        if who.level:
            return self.words("computer-name", piece=self.words(f"piece-{who.piece}"))
        return self.words("unnamed-player", seat=seat)


def board_url(match: Match) -> str:
    server = "@me" if match.guild_id == NO_SERVER else match.guild_id
    message = f"/{match.message_id}" if match.message_id else ""
    return f"https://discord.com/channels/{server}/{match.channel_id}{message}"
