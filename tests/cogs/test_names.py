import re

import emoji
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cogs.games import seat_labels
from cogs.ui.names import LONGEST, for_terminal, plain, safe
from cogs.ui.words import Words
from rules.match.parts import Seat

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


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李小龍", "O'Brien", "Jean-Luc", "नमस्ते", "x_y 2", "علی\u200cرضا", "さくら", "민준"],
)
def test_an_ordinary_name_is_kept(name):
    assert plain(name) == name


def test_no_emoji_survives_in_a_name():
    assert not [each for each in emoji.EMOJI_DATA if emoji.emoji_count(plain(f"a{each}"))]


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\u200d", "\u0301"]
)
def test_a_name_that_draws_nothing_gives_way_to_the_seats(blank):
    assert seat_labels("choppa", [Seat("fox", 1, blank)], Words()).name(1) == "Player 1"


@pytest.mark.parametrize("twin", ["Ann", "ANN", "Ann🦊", "A\u200dnn", "\uff21nn"])
def test_names_that_would_be_read_alike_get_their_pieces(twin):
    seats = [Seat("fox", 1, "Ann"), Seat("frog", 2, twin), Seat("owl", 3, "Bob")]
    ann, other, bob = map(seat_labels("choppa", seats, Words()).label, (1, 2, 3))
    assert (ann, other[3:], bob) == ("Ann (Fox)", " (Frog)", "Bob")
