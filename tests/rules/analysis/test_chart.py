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
    players = dict(enumerate(names, 1))
    pieces = {seat: f"Piece {seat}" for seat in players}
    return draw(review, ChartWords("Win chances, $5 $", "Turn", players, pieces, range(30)))


def test_twelve_awkward_names_stay_inside_a_phone_sized_picture():
    pixels = imread(io.BytesIO(chart((*AWKWARD[:4], *["W" * 32] * 4, *AWKWARD[4:]))))
    assert pixels.shape[1] == 2 * 390
    assert (pixels[:, [0, -1]] == 1).all()  # Nothing runs off either side.


def test_the_legend_names_the_piece_of_a_player_whose_name_it_cannot_draw():
    names = ("_Bob", "さくら", "민준 Kim", "Zoë", "𝓕𝓪𝓷𝓬𝔂", "שלום", "علی", "Иван", "")
    [legend] = chart(names, _figure).legends
    labels = [text.get_text() for text in legend.texts]
    assert labels == [
        *("_Bob", "Piece 2", "Piece 3", "Zoë", "Fancy"),
        *("Piece 6", "Piece 7", "Иван", "Piece 9"),
    ]
