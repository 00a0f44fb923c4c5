"""The lessons' buttons. `so_far` has one character for each of the learner's choices."""

from cogs.ui.custom_id import GameName, action


@action("learn")
def learn(game: GameName, in_place: bool = False) -> None: ...


@action("lesson")
def lesson_step(game: GameName, so_far: str) -> None: ...


@action("lessontext")
def lesson_describe(game: GameName, so_far: str | None) -> None: ...


@action("lessonpick")
def lesson_pick(game: GameName, so_far: str | None) -> None: ...
