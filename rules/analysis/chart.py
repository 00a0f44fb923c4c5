"""Draws a review's win chances as a chart that can be read on a phone."""

import io
import unicodedata

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator, PercentFormatter

from rules.analysis.results import ChartWords, Review

# Each line has its own marker, and neighbours differ in dash, so nobody has to rely on colour.
_MARKERS = "os^DvP*X<>hp"
_DASHES = ("-", "--", "-.", ":")
_COLOURS = (
    *("#0072b2", "#d55e00", "#009e73", "#000000", "#cc79a7", "#b8860b"),
    *("#6a3d9a", "#1ba3c6", "#8c510a", "#e7298a", "#666666", "#5b7f00"),
)
_WIDTH, _DPI = 3.0, 260  # A phone shows it 250 pixels wide, so 10-point text is 12 pixels high.
_MARKS_A_LINE = 7
_NAME_POINTS, _LINE_POINTS = 68, 190


def draw_chart(review: Review, words: ChartWords) -> bytes:
    file = io.BytesIO()
    with mpl.rc_context({"font.size": 10, "text.parse_math": False, "text.usetex": False}):
        _figure(review, words).savefig(file, format="png", dpi=_DPI)
    return file.getvalue()


def _figure(review: Review, words: ChartWords) -> Figure:
    seats, turns = len(words.players), len(words.ends)
    legend_rows = (seats + 1) // 2
    figure = Figure((_WIDTH, 1.9 + 0.22 * legend_rows), layout="constrained")
    axes = figure.subplots()
    gap = max(1, turns // _MARKS_A_LINE)
    for at, line in enumerate(words.lines(review).values()):
        axes.plot(
            line,
            color=_COLOURS[at],
            linestyle=_DASHES[at % len(_DASHES)],
            linewidth=1.6 if seats <= 4 else 1.1,
            marker=_MARKERS[at],
            markersize=5,
            markevery=(at * gap // seats, gap),
            clip_on=False,
        )
    axes.set(xlim=(0, max(1, turns - 1)), ylim=(0, 1))
    axes.set_xlabel(_plain(words.x_axis, _LINE_POINTS))
    axes.set_yticks([0, 0.5, 1])
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(_plain(words.title, _LINE_POINTS), fontsize=11)
    labels = [_plain(name, _NAME_POINTS) or words.pieces[at] for at, name in words.players.items()]
    figure.legend(
        axes.lines,
        labels,
        loc="outside lower center",
        ncols=2,
        frameon=False,
        columnspacing=1,
        handletextpad=0.5,
    )
    return figure


def _plain(text: str, width: int) -> str:
    """Return `text` as one line of at most `width` points, or "" if the font cannot draw it."""
    style = FontProperties()
    font = get_font(findfont(style))
    # NFKC turns decorative letters into ordinary ones.
    line = " ".join(unicodedata.normalize("NFKC", text).split())
    for letter in line:
        # Matplotlib would draw right-to-left text reversed.
        backward = unicodedata.bidirectional(letter) in ("R", "AL")
        if backward or not letter.isprintable() or not font.get_char_index(ord(letter)):
            return ""
    while text_to_path.get_text_width_height_descent(line, style, ismath=False)[0] > width:
        line = f"{line[:-2]}…"
    return line
