"""The screen of /stats."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.features.play import actions as play_actions
from cogs.features.profile import actions
from cogs.hooks import Invitation, ProfileLine
from cogs.ui.parts import GREEN, Component, Screen, button, divider, panel, rows, small, text
from cogs.ui.words import Words


class Profile(NamedTuple):
    name: str
    progress: Sequence[ProfileLine] = ()
    """What is the same on every server and in DMs."""
    on_server: Sequence[ProfileLine] = ()

    @property
    def is_empty(self) -> bool:
        return not any(line.text for line in (*self.progress, *self.on_server))


def own_profile(profile: Profile, invitation: Invitation, words: Words, *, share: bool) -> Screen:
    """A person who has no progress of their own yet is invited to make some."""
    texts, buttons = _texts(profile, words), _buttons(profile)
    if not any(line.text for line in profile.progress):
        texts.append(text(invitation.text))
        buttons = [*filter(None, [invitation.button]), *buttons]
    if share and not profile.is_empty:
        buttons.append(button(words("profile-share"), actions.share()))
    return panel(*texts, *rows(buttons))


def play_a_game(words: Words) -> Invitation:
    """The invitation for when no feature has one."""
    start = button(words("help-start"), play_actions.new_game(), GREEN)
    return Invitation(words("profile-invitation"), start)


def for_others(profile: Profile, words: Words) -> Screen:
    if profile.is_empty:
        return panel(*_texts(profile, words), text(words("profile-not-here")))
    return panel(*_texts(profile, words), *rows(_buttons(profile)))


def _texts(profile: Profile, words: Words) -> list[Component]:
    texts = [text(f"## {words.person_name(profile.name)}", *_in_order(profile.progress))]
    if on_server := _in_order(profile.on_server):
        texts += [divider(), text(small(words("profile-on-server")), *on_server)]
    return texts


def _in_order(lines: Sequence[ProfileLine]) -> list[str]:
    return [line.text for line in sorted(lines, key=lambda line: line.place) if line.text]


def _buttons(profile: Profile) -> list[Component]:
    lines = sorted((*profile.progress, *profile.on_server), key=lambda line: line.place)
    return [line.button for line in lines if line.button]
