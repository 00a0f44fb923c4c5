"""The exception for anything that is not allowed. It carries a code, and screens add words."""


class Refusal(Exception):
    """Something is not allowed. The player reads the message `refusal-<code>`, with `details` as
    its variables.
    """

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
