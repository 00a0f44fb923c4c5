"""The buttons of replays and reviews.

A frame's number is its turn plus one. Discord needs a message's custom_ids to differ, so `button`
tells apart two buttons that lead to the same frame.
"""

from cogs.ui.custom_id import action


@action("replays")
def choose_replay() -> None: ...


@action("replay")
def replay(match_id: int, turn: int = 0) -> None: ...


@action("jump")
def jump(match_id: int) -> None: ...


@action("frame")
def frame(match_id: int, number: int, button: str) -> None: ...


@action("frametext")
def frame_describe(match_id: int, turn: int) -> None: ...


@action("record")
def record(match_id: int) -> None: ...


@action("review")
def review(match_id: int) -> None: ...


@action("everyone")
def review_everyone(match_id: int) -> None: ...


@action("retry")
def retry(match_id: int, turn: int, in_place: bool = False) -> None: ...


@action("retrytext")
def retry_describe(match_id: int, turn: int) -> None: ...


@action("retrymove")
def retry_move(match_id: int, turn: int, step: str) -> None: ...


@action("retrypick")
def retry_pick(match_id: int, turn: int) -> None: ...
