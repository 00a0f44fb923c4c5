"""What is stored about a person, and what they can do about it."""

from cogs.features.privacy import actions
from cogs.ui.parts import RED, Screen, button, link, panel, row, text
from cogs.ui.words import Words


def privacy(policy_url: str | None, words: Words, stored: str = "") -> Screen:
    """`stored` takes the place of the usual account of what is stored."""
    return panel(
        text(f"### {words('privacy-title')}", stored or words("privacy-stored")),
        row(
            button(words("privacy-export"), actions.export()),
            button(words("privacy-erase"), actions.ask_to_erase(), RED),
            link(words("privacy-policy"), policy_url) if policy_url else None,
        ),
    )
