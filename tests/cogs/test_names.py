import re

import emoji
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cogs.names import LONGEST, for_terminal, plain, safe

NASTY = [
    *("@everyone", "@here", "<@123456789012345678>", "<#1>", "<t:0:R>", "<:a:1>", ":ram:"),
    *("||x||", "`", "```", "**x", "__x__", "~~x~~", "\\", "# x", "-# x", "> x", "1. x", "a\nb"),
    *("[x](https://a.io)", "https://a.io", "discord.gg/x", "\u202eabc", "שלום", "{ $x }"),
]
_LIVE = re.compile(r"@(everyone|here)|<[@#t:a/]|:\w+:|://|\w\.\w|(?<!\\)\|\|")


@given(st.one_of(st.text(), st.lists(st.sampled_from(NASTY), max_size=3).map("".join)))
def test_a_name_stays_text(name):
    shown = safe(name)
    assert not _LIVE.search(shown)
    (paragraph,) = MarkdownIt("gfm-like").parseInline(f"a {shown} b")
    assert [token.type for token in paragraph.children] == ["text"]
    assert for_terminal(shown) == plain(name)
    assert re.sub("[\u200c\u200d]", "", plain(name)).isprintable()
    assert len(plain(name)) <= LONGEST


@pytest.mark.parametrize("name", ["Zoë", "李小龍", "O'Brien", "Jean-Luc", "नमस्ते", "x_y 2"])
def test_an_ordinary_name_is_kept(name):
    assert plain(name) == name


def test_no_emoji_survives_in_a_name():
    assert not [each for each in emoji.EMOJI_DATA if emoji.emoji_count(plain(f"a{each}"))]
