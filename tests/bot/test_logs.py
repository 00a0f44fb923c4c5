import json
import logging
import re

import pytest

from bot.monitoring.logs import Formatter
from rules.games.choppa.race import CARDS, Soldier


def logged(message, error=None, *, as_json=False):
    info = error and (type(error), error, None)
    record = logging.LogRecord("bot", logging.ERROR, "", 0, message, (), info)
    return Formatter(["the.token", ""], as_json=as_json).format(record)


@pytest.mark.parametrize(
    "message",
    [
        "the rest of the boards will cover the outage",
        "Timers are at rest",
        'File "tests/loopback/rest.py", line 3',
        "https://discord.com/oauth2/authorize?client_id=1&scope=bot",
    ],
)
def test_ordinary_words_are_kept(message):
    assert logged(message).endswith(f"ERROR bot: {message}")


@pytest.mark.parametrize("card", CARDS)
def test_a_card_is_hidden_wherever_it_stands_as_data(card):
    steps = f"roll 3\ndeal {card}\nplay {card} 2"
    body = json.dumps(json.dumps([0, card]))
    for text in (repr(Soldier(card=card)), steps, repr(steps), body, f"card-{card}-effect"):
        assert not re.search(rf"{card}\b", logged(text))
    for error in (KeyError(card), ValueError(card)):
        assert card not in logged("Failed", error)


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("Bot the.token was refused", "Bot [hidden] was refused"),
        ("POST /interactions/12/aW50/callback", "POST /interactions/12/[hidden]/callback"),
        ("PATCH /webhooks/12/aW50?wait=1", "PATCH /webhooks/12/[hidden]?wait=1"),
        ("postgresql://me:p@ss/w@db/games", "postgresql://me:[hidden]@db/games"),
        ("postgresql://db?password=pass&ssl=1", "postgresql://db?password=[hidden]&ssl=1"),
        ("a name with \x1b[2J", "a name with ?[2J"),
    ],
)
def test_tokens_and_passwords_are_hidden(message, shown):
    assert logged(message).endswith(shown)


def test_json_is_one_line_with_the_exception_inside():
    line = logged("Two\nlines", ValueError("the.token"), as_json=True)
    fields = json.loads(line)
    assert "\n" not in line
    assert (fields["level"], fields["message"]) == ("ERROR", "Two\nlines")
    assert fields["exception"] == "ValueError: [hidden]"
