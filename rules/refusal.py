"""Saying no with a code, so that the words can be chosen elsewhere."""


class Refusal(Exception):
    """Something is not allowed. The catalogue words it as `refusal-<code>`, given `details`."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
