"""The places where one feature can add something to a screen that is not its own."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from cogs.platform.reply import Reply
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import Component, Screen
from cogs.ui.words import Words
from rules.engine.podiums import Podium
from rules.engine.preferences import ServerSettings
from rules.games.moment import Moment
from rules.games.rivals import Rival
from rules.match import Match, MatchView
from rules.match.parts import Origin

NEW_GAME_PLACE = 20
"""Where `/newgame` stands among the lines of /help."""


class HelpLine(NamedTuple):
    """One command on the first page of /help."""

    place: int
    """The lines are sorted by this number."""
    text: str
    """It is left out for a reader who does not have the command that it mentions."""


class ProfileLine(NamedTuple):
    """One thing that a person has achieved, for /stats. What they lack gets no line."""

    place: int
    """The lines are sorted by this number."""
    text: str
    """It may be empty, so that only the button is shown."""
    button: Component | None = None
    """Opens a new private message with more about that person. Other people may press it."""


class Invitation(NamedTuple):
    """The one thing that /stats suggests to a person whose profile is still empty."""

    text: str
    button: Component | None = None


class SchedulePart(NamedTuple):
    """One thing that the bot runs by itself, on the schedule in /settings."""

    place: int
    """The parts are sorted by this number."""
    title: str
    text: str
    """Says what is set and when it is next, or else what setting it up would give."""
    button: Component
    """Opens the feature's own page in place of the schedule, to set it up or change it."""
    wants: Mapping[str, str] = {}
    """What each optional permission would add, by its name. It is shown if the bot lacks it."""


class Hooks:
    """A feature overrides those that it needs. They are asked in the order of `bot/wiring.py`."""

    def result_lines(self, match: MatchView, words: Words) -> list[str]:
        """Sentences for the result of a finished game, below the ranking."""
        return []

    def result_buttons(self, match: MatchView, words: Words) -> list[Component]:
        """Buttons for the result of a finished game."""
        return []

    def table_parts(self, match: MatchView, words: Words) -> list[Component | None]:
        """Texts and rows for the end of a lobby or a board, or for below a result's ranking."""
        return []

    def record_buttons(self, match: MatchView, words: Words) -> list[Component]:
        """Buttons for the screen that steps through a finished game's record."""
        return []

    def row_below(self, match: MatchView, words: Words) -> Component | None:
        """A row that takes the place of the usual one below a lobby, a board or a result."""
        return None

    def board_buttons(self, match: MatchView, words: Words) -> list[Component]:
        """Buttons for the end of the row below a board or a result."""
        return []

    def game_buttons(self, game: str, words: Words) -> list[Component]:
        """Buttons that stand with a game in the choice of games and in /rules."""
        return []

    def option_buttons(self, match: MatchView, words: Words) -> list[Component]:
        """Buttons for the host's options of a lobby."""
        return []

    async def unlocked_rivals(self, user_id: int) -> Collection[Rival]:
        """The rivals whom this person may add to a lobby that they host."""
        return ()

    def more_buttons(self, match: MatchView, words: Words) -> list[Component]:
        """Buttons for the panel behind More."""
        return []

    def leave_warning(self, match: MatchView, words: Words) -> str:
        """A sentence to add to the question whether someone really wants to leave."""
        return ""

    def settings_parts(self, settings: ServerSettings, words: Words) -> list[Component | None]:
        """Texts and rows for the end of /settings."""
        return []

    def organiser_buttons(self, words: Words) -> list[Component]:
        """Buttons that stand beside Schedule in /settings."""
        return []

    async def schedule_parts(self, reply: Reply) -> list[SchedulePart]:
        """What the feature runs by itself on this server, or could."""
        return []

    async def zone_changed(self, guild_id: int, old: str, new: str) -> None:
        """Move whatever is due at a local time. The server's settings already hold `new`."""

    async def language_changed(self, guild_id: int, language: str) -> None:
        """Switch whatever keeps the server's language for weeks, as a league does."""

    async def notification_parts(self, reply: Reply) -> list[Component | None]:
        """Texts and rows for the end of /notifications."""
        return []

    async def profile_lines(self, user_id: int, words: Words) -> list[ProfileLine]:
        """Lines for /stats on the person's own progress, which is the same everywhere.

        Other people may read them, so they do not say "you".
        """
        return []

    async def server_profile_lines(
        self, guild_id: int, user_id: int, words: Words
    ) -> list[ProfileLine]:
        """Lines for /stats on what the person has done on this server."""
        return []

    async def ratings_of(self, guild_id: int, game: str, user_ids: Sequence[int]) -> dict[int, int]:
        """These people's ratings on this server, for a feature that seeds them."""
        return {}

    def profile_invitation(self, words: Words) -> Invitation | None:
        """What an empty profile suggests. Only the first feature's answer is shown."""
        return None

    async def level_lines(
        self, user_id: int, game: str, moments: Sequence[Moment], words: Words
    ) -> list[str]:
        """Sentences for the result of a set level, which is no match. The person had seat 1.

        It is asked once, when the level ends, so a feature may store what the person has earned.
        """
        return []

    async def podium_parts(self, podium: Podium, words: Words) -> list[Component | None]:
        """Texts and rows for the end of a podium's post, from the feature that reported it."""
        return []

    async def channel_screen(self, reply: Reply) -> Screen | None:
        """What /board shows in a channel that has no game."""
        return None

    async def check_place(self, reply: Reply) -> None:
        """Raise a `Refusal` if no game may be opened or resumed here."""

    async def check_rematch(self, reply: Reply, match: MatchView) -> None:
        """Raise a `Refusal` if this person may not offer or join a rematch of this game."""

    async def instead_of_rematch(self, reply: Reply, origin: Origin, match_id: int) -> Match | None:
        """Store and return the game that follows this one, if that is not the usual lobby."""
        return None

    def fit_origin(self, reply: Reply, origin: Origin) -> Origin:
        """Adjust the origin of a new game, for example to show it on this feature's surface."""
        return origin

    async def instead_of_new_game(
        self, reply: Reply, start_another: CustomId | None
    ) -> Screen | None:
        """A private screen to show instead of opening a game. It may also raise a `Refusal`.

        `start_another` is a button that opens the game after all. It is None when the person has
        already made clear that they want a new one.
        """
        return None

    def help_lines(self, words: Words) -> list[HelpLine]:
        """Lines for the first page of /help, which has room only for what a newcomer needs."""
        return []

    def more_help_lines(self, words: Words) -> list[str]:
        """Lines for the page behind More commands in /help."""
        return []

    def help_note(self, reply: Reply) -> str:
        """A few sentences for /help on how playing differs in this place."""
        return ""

    def privacy_text(self, reply: Reply) -> str:
        """A text that takes the place of the usual account of what is stored, in /privacy."""
        return ""

    def privacy_buttons(self, reply: Reply) -> list[Component]:
        """Buttons for a private screen that has just stored something about the person."""
        return []
