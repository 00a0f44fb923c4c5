"""What is stored about a person, and what they can do about it."""

from cogs.features.privacy import actions
from cogs.ui.parts import RED, Screen, button, link, panel, row, text
from cogs.ui.words import Words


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


def with_own_data(screen: Screen, words: Words) -> Screen:
    """For a private panel that a friend with no `/privacy` can reach."""
    own_data = button(words("privacy-title"), actions.own_data())
    screen.components.extend(filter(None, [row(own_data)]))
    return screen
