"""Made-up names. They are trees, rivers and lakes, which read the same in every language."""

import secrets

_WORDS = (
    *("Acacia", "Baobab", "Marula", "Mopane", "Papyrus", "Protea", "Sisal", "Tamarind"),
    *("Baringo", "Chobe", "Kariba", "Limpopo", "Manyara", "Nakuru", "Okavango", "Zambezi"),
)


def made_up_name() -> str:
    """Each search gets a new one, so that nobody can be followed from game to game."""
    return f"{secrets.choice(_WORDS)} {10 + secrets.randbelow(90)}"
