"""For each parser, how to make an input, and what must be so of the result unless it is refused."""

import io
import json
import re
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path

from bot.commands import replay, verify
from bot.settings import load_settings
from cogs.games import SCREENS
from cogs.ui import match_actions
from cogs.ui.words import LANGUAGES, Words
from rules.games import GAMES, dice, variant_code
from rules.games.choppa.pile import LOOSE_TILES, read_pile
from rules.games.migration.board import PRESETS
from rules.games.record import parse_record
from rules.refusal import Refusal
from tests.cogs.test_actions import ACTIONS, parameters, samples
from tests.fuzz.mutate import encoded, mutated, reshaped
from tests.playing import TABLES, random_record

_FORM = 1000
"""Discord sends no more than this from a form's field."""
_CONTROL = re.compile("[\0-\t\x0b-\x1f\x7f-\x9f\u202a-\u202e]")


@contextmanager
def _accepted():
    """Once an input has been read, to refuse what follows from it is a fault."""
    try:
        yield
    except Refusal as refusal:
        raise AssertionError(f"read, and then refused: {refusal.code}") from refusal


@cache
def _records():
    seed = "07" * 32
    extras = {"seed": seed, "seed_hash": dice.seed_hash(seed), "chosen_by": {"timeout": [9]}}
    extras["earlier_seeds"] = [{"seed": seed, "last_step": 3}]
    whole = [json.loads(random_record(*table, seed=1, leaving=0.01).to_json()) for table in TABLES]
    return [
        {**each, "steps": each["steps"][:90], **more} for each in whole for more in ({}, extras)
    ]


def a_record(rng):
    fields = rng.choice(_records())
    if rng.random() < 0.5:
        return json.dumps(reshaped(rng, fields)).encode()
    words = [f'"{step}", ' for step in (*fields["steps"], "leave 1", "leave 13", "play frag 0")]
    return encoded(rng, mutated(rng, [json.dumps(fields)], words))


def record(raw):
    Path("game.json").write_bytes(raw)
    for command, flags in (replay, {"json": False}), (replay, {"json": True}), (verify, {}):
        printed = io.TextIOWrapper(io.BytesIO(), "utf-8", "replace")
        asked = type(
            "Asked", (), {"files": [Path("game.json")], "odds": False, "hash": [], **flags}
        )
        with redirect_stdout(printed), redirect_stderr(printed):
            assert command.run(asked) in (0, 1)
        printed.seek(0)
        assert (text := printed.read())
        assert not _CONTROL.search(text)
    read = parse_record(raw)
    end = read.end()
    with _accepted():
        again = parse_record(read.to_json().encode(errors="backslashreplace"))
        assert (again.steps, again.house_rules, again.end()) == (read.steps, read.house_rules, end)


def a_custom_id(rng):
    action = rng.choice([*ACTIONS.values()])
    good = action(*(rng.choice(samples(each.annotation)) for each in parameters(action)))
    return action.name + mutated(rng, [good.removeprefix(action.name)], [":", "::", ":1"])[:90]


def custom_id(text):
    name, *texts = text.split(":")
    action = next((each for each in ACTIONS.values() if each.name == name), match_actions.dismiss)
    values = action.read(texts)
    with _accepted():
        assert action.read(action(*values).split(":")[1:]) == values
    # Both databases keep 64 bits, and would call a larger number a fault of their own.
    assert all(abs(value) < 2**63 for value in values if type(value) is int)


def a_board(rng):
    drawn = SCREENS["migration"].forms["board"].drawing({}, Words())
    return mutated(rng, [*PRESETS.values(), drawn], [*"SGR.*Fg", "🌿", ":ocean:", "…"])[:_FORM]


def board(typed):
    """By the seventh ruling of the rules, written here afresh."""
    letters = SCREENS["migration"].forms["board"].read(typed, Words())
    meant = re.sub(r"\s", "", letters).upper()
    playable = bool(re.fullmatch(r"S(?=[.*]*G[.*]*G)([.G*]{3,}R)*[.G*]{3,}F", meant))
    try:
        house_rules = GAMES["migration"].tidy({"board": letters})
    except Refusal:
        assert not playable or len(meant) > 40
        raise
    assert playable
    assert len(meant) <= 40
    with _accepted():
        assert GAMES["migration"].start(2, house_rules).board.letters == meant


def some_tile_counts(rng):
    form, words = SCREENS["choppa"].forms["tiles"], Words(rng.choice(LANGUAGES))
    good = [form.text({}, words), form.drawing({}, words), "mud=3,tunnel=0", "advance x6; lost 2"]
    return words.language, mutated(rng, good, [*"0123456789", *LOOSE_TILES, "\n", "⚡"])[:_FORM]


def tile_counts(given):
    words, typed, form = Words(given[0]), given[1], SCREENS["choppa"].forms["tiles"]
    counts = form.read(typed, words)
    house_rules = GAMES["choppa"].tidy({"tiles": counts})
    with _accepted():
        pile = dict(zip(LOOSE_TILES, GAMES["choppa"].start(2, house_rules).pile, strict=True))
        assert counts.items() <= pile.items()
        assert 8 <= sum(pile.values()) <= 24
        assert pile["tunnel"] in (0, 2)
        assert read_pile(form.read(form.text(house_rules, words), words)) == (*pile.values(),)
        _is_played_to_the_end(*pile.items())


@cache
def _is_played_to_the_end(*pile):
    assert random_record("choppa", 2, {"tiles": dict(pile)}, seed=1).end().winner


def a_code(rng):
    game, _, house_rules = rng.choice(TABLES)
    good = variant_code.code_of(game, GAMES[game].tidy(house_rules))
    if rng.random() < 0.4:
        return game, mutated(rng, [good], [*"0O1IL-Z"])[:_FORM]
    # With the right check symbols, or hardly any damage would get past them.
    number = variant_code._from_base32(good.partition("-")[2].replace("-", "")[:-3])
    number ^= rng.getrandbits(rng.choice((1, 3, 30, 600))) << rng.randint(0, number.bit_length())
    return game, game + variant_code._to_base32(number) + variant_code._check(game, number)


def code(given):
    game, typed = given
    house_rules = variant_code.read_code(game, typed)
    with _accepted():
        assert GAMES[game].start(2, house_rules)
        assert variant_code.read_code(game, variant_code.code_of(game, house_rules)) == house_rules


def an_env_file(rng):
    example = (Path(__file__).parents[2] / ".env.example").read_text("utf-8")
    good = [
        example.replace("# STAMPEDE_", "STAMPEDE_"),
        "export A=\"x\"\nA=${A}${A}\nDISCORD_TOKEN='Bot ${A}' # mine\r\n",
        'STAMPEDE_DATABASE="C:\\new\\x.db"\nSTAMPEDE_SHARD_COUNT=2\nSTAMPEDE_SHARD_IDS=[0, 1]\n',
    ]
    words = ["${A}", "${B:-1}", "\nA=${A}${A}" * 40, "\nexport ", "~", "postgres://a:b@", "${"]
    return encoded(rng, mutated(rng, good, words) + "\nSTAMPEDE_HTTP_PORT=8123\n")


def env_file(raw):
    """Whatever stands above it, a sound last line is never passed over in silence."""
    Path(".env").write_bytes(raw)
    port = load_settings().http_port
    assert port == 8123 or not raw.endswith(b"\nSTAMPEDE_HTTP_PORT=8123\n")


PARSERS = {
    "records": (a_record, record),
    "custom_ids": (a_custom_id, custom_id),
    "boards": (a_board, board),
    "tile counts": (some_tile_counts, tile_counts),
    "variant codes": (a_code, code),
    ".env": (an_env_file, env_file),
}


def check_wording(error):
    ours = isinstance(error, Refusal)
    for said in [Words(each).refusal(error) for each in LANGUAGES] if ours else [str(error)]:
        assert 0 < len(said.encode()) < 600
        assert not _CONTROL.search(said)
        assert not re.search("@everyone|<@|\n", said)
