"""What is stored about a person, and what they can do about it."""

from cogs import actions
from cogs.screens.parts import RED, Screen, button, link, panel, row, text
from cogs.words import Words


def privacy(policy_url: str | None, words: Words, *, guest: bool = False) -> Screen:
    stored = words("privacy-guest" if guest else "privacy-stored")
    return panel(
        text(f"### {words('privacy-title')}", stored),
        row(
            button(words("privacy-export"), actions.export()),
            button(words("privacy-erase"), actions.ask_to_erase(), RED),
            link(words("privacy-policy"), policy_url) if policy_url else None,
        ),
    )
