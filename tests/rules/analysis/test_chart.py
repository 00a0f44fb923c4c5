import io

import pytest
from matplotlib.image import imread

from rules.analysis.chart import _figure, draw_chart
from rules.analysis.results import ChartWords, Review

pytestmark = pytest.mark.filterwarnings("error")

AWKWARD = ("$\\broken{$", "_under", "日本語", "🎉", "𝓕𝓪𝓷𝓬𝔂", "two\nlines", "", "שלום")


def chart(names, draw=draw_chart):
    share = (1 / len(names),) * len(names)
    review = Review((share,) * 30, share, share, share, (), (), exact=False)
    return draw(
        review,
        ChartWords("Win chances, $5 $", "Turn", "Chance", dict(enumerate(names, 1)), range(30)),
    )


def test_twelve_awkward_names_stay_inside_a_phone_sized_picture():
    pixels = imread(io.BytesIO(chart((*AWKWARD[:4], *["W" * 32] * 4, *AWKWARD[4:]))))
    assert pixels.shape[1] == 2 * 390
    assert (pixels[:, [0, -1]] == 1).all()  # Nothing runs off either side.


def test_the_legend_numbers_every_seat_and_shows_a_name_whole_or_not_at_all():
    names = ("_Bob", "さくら", "민준 Kim", "Zoë", "𝓕𝓪𝓷𝓬𝔂", "שלום", "علی", "Иван", "")
    [legend] = chart(names, _figure).legends
    labels = [text.get_text() for text in legend.texts]
    assert labels == ["#1 _Bob", "#2", "#3", "#4 Zoë", "#5 Fancy", "#6", "#7", "#8 Иван", "#9"]
