import io

import pytest
from matplotlib.image import imread

from rules.analysis.chart import draw_chart
from rules.analysis.results import ChartWords, Review

pytestmark = pytest.mark.filterwarnings("error")

AWKWARD = ("$\\broken{$", "_under", "日本語", "🎉", "𝓕𝓪𝓷𝓬𝔂", "two\nlines", "", "שלום")


def chart(names, steps=30):
    share = (1 / len(names),) * len(names)
    review = Review((share,) * steps, share, share, share, (), exact=False)
    return draw_chart(review, ChartWords("Win chances, $5 $ 勝率", "Step", "Chance", names))


def test_twelve_awkward_names_stay_inside_a_phone_sized_picture():
    pixels = imread(io.BytesIO(chart((*AWKWARD[:4], *["W" * 32] * 4, *AWKWARD[4:]))))
    assert pixels.shape[1] == 2 * 390
    assert (pixels[:, [0, -1]] == 1).all()  # Nothing runs off either side.


def test_a_name_that_begins_with_an_underscore_is_shown():
    assert chart(("_Bob", "Jane"), steps=1) != chart(("_Rob", "Jane"), steps=1)
