"""The podium's post and picture, with ties and with difficult names."""

import io

import pytest
from PIL import Image, ImageChops

from cogs.features.champions.drawing import draw_podium
from cogs.features.champions.podium import podium_post
from cogs.features.champions.steps import Scene, Step
from cogs.ui.parts import MOST_CHARACTERS, characters
from cogs.ui.words import LANGUAGES, Words
from rules.engine.podiums import Podium, Winner
from rules.match.parts import Source


def month(*placed):
    winners = [Winner(place, at, name, 4, 2, 3) for at, (place, name) in enumerate(placed)]
    return Podium(Source("month", 202612), 1, "choppa", 0, winners)


def picture(*names):
    scene = Scene("Migration", "League", {1: Step(names, "4 points")})
    return Image.open(io.BytesIO(draw_podium(scene)))


def test_those_who_are_level_share_a_medal_and_a_step():
    post = podium_post(month((1, "Ann"), (1, "Bob"), (3, "Cleo")), b"png", Words())
    _, gallery, names, _ = post.components[0]["components"]
    medals = [line for line in names["content"].splitlines() if not line.startswith("-#")]
    assert medals == ["🥇 **Ann**", "🥇 **Bob**", "🥉 **Cleo**"]
    said = gallery["items"][0]["description"]
    assert said == "A winners' podium. Place 1: Ann, Bob. Place 3: Cleo."


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_tie_fits_one_message(language):
    placed = [(1, "*" * 32), (2, "*" * 32), *[(3, "@everyone" + "*" * 23)] * 498]
    post = podium_post(month(*placed), None, Words(language))
    assert characters(post.components) < MOST_CHARACTERS
    assert "490" in str(post.components)
    assert "@everyone" not in str(post.components)


def test_a_name_that_the_font_lacks_is_left_out_and_not_drawn_as_boxes():
    assert picture("山田") == picture("שלום") == picture("")
    assert picture("𝓐𝓷𝓷") == picture("Ann") != picture("")


def test_long_names_and_many_stay_above_their_own_step():
    crowded = ImageChops.difference(picture(*["W" * 20] * 3), picture(*["i"] * 500))
    left, top, right, _ = crowded.getbbox()
    assert 250 <= left < right <= 470
    assert top > 110
