"""Every language says all that the English says, and the English all that the code asks for."""

import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import discord
import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from cogs.games.choppa.pile_form import FORM
from cogs.ui.words import DEFAULT, LANGUAGES, Words, language_of
from rules.games.choppa.pile import LOOSE_TILES
from tests.cogs.keys import button_keys, wanted_keys
from tests.limits import LONGEST_LABEL

ROOT = Path(__file__).parents[2]
FILES = sorted(str(path.parents[1].relative_to(ROOT)) for path in ROOT.glob("cogs/**/en.ftl"))
TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
POINTS = {
    "en": ["0 points", "1 point", "2 points"],
    "es": ["0 puntos", "1 punto", "2 puntos"],
    "pt-BR": ["0 ponto", "1 ponto", "2 pontos"],
    "de": ["0 Punkte", "1 Punkt", "2 Punkte"],
    "fr": ["0 point", "1 point", "2 points"],
}
COMMAND = re.compile(r"[`<]/(\w+)[`:]")
MARKUP = re.compile(r"\*\*|^(?:###|-#|-|\d\.) |[\u2190-\u2bff\U0001f000-\U0001faff]", re.MULTILINE)

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_translation = pytest.mark.parametrize("language", TRANSLATIONS)
every_file = pytest.mark.parametrize("file", FILES)


@cache
def entries(language, file):
    text = (ROOT / file / "locales" / f"{language}.ftl").read_text("utf-8-sig")
    return parse(text, with_spans=False).body


def messages(language, files=FILES):
    found = (entry for file in files for entry in entries(language, file))
    return {entry.id.name: entry for entry in found if isinstance(entry, ftl.Message)}


def walk(node):
    yield node
    if isinstance(node, list | ftl.BaseNode):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from walk(child)


@cache
def nodes(message, kind):
    return [node for node in walk(message) if isinstance(node, kind)]


def variables(message):
    return {reference.id.name for reference in nodes(message, ftl.VariableReference)}


def selectors(message):
    """Each selector's variable, with its variants' keys."""
    for select in nodes(message, ftl.SelectExpression):
        keys = [variant.key for variant in select.variants]
        names = {key.name if isinstance(key, ftl.Identifier) else int(key.value) for key in keys}
        yield select.selector.id.name, names


def choices(message):
    """The variants that are the code's to choose, not the grammar's."""
    return {(name, key) for name, keys in selectors(message) for key in keys - PLURALS}


def arguments(message):
    """Sets of arguments that, between them, reach every variant."""
    values = {name: [7] for name in variables(message)}
    for name, keys in selectors(message):
        values[name] += [0, 1, 2] if keys <= PLURALS else keys
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


@cache
def texts(language):
    """Each message, in one of its variants."""
    words = Words(language)
    return {key: words(key, **arguments(each)[0]) for key, each in messages(language).items()}


def named(language, pattern):
    return {key: text for key, text in texts(language).items() if re.fullmatch(pattern, key)}


@every_language
@every_file
def test_a_file_parses_whole(language, file):
    body = entries(language, file)
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    found = [entry for entry in body if isinstance(entry, ftl.Message)]
    assert len(found) == len(messages(language, [file])), "a key is there twice"
    # A line that begins with a full stop can turn the rest of a message into an attribute.
    assert [message.id.name for message in found if message.attributes] == []


@every_translation
@every_file
def test_a_translation_has_exactly_the_english_keys(language, file):
    assert messages(language, [file]).keys() == messages(DEFAULT, [file]).keys()


@every_translation
@pytest.mark.parametrize("feature", [variables, choices])
def test_a_translation_takes_the_same_arguments(language, feature):
    english = messages(DEFAULT)
    for key, message in messages(language).items():
        assert feature(message) == feature(english[key]), key


@every_translation
def test_a_translation_keeps_the_emoji_markdown_and_lines(language):
    english = texts(DEFAULT)
    for key, text in texts(language).items():
        assert MARKUP.findall(text) == MARKUP.findall(english[key]), key
        assert text.count("\n") == english[key].count("\n"), key


@every_language
def test_every_variant_formats(language):
    words = Words(language)
    for key, message in messages(language).items():
        for args in arguments(message):
            assert re.fullmatch(r"[^{}$]+", words(key, **args)), (key, args)


@every_language
def test_plural_selectors_have_a_singular_and_a_plural(language):
    english = messages(DEFAULT)
    for key, message in messages(language).items():
        counted = {name: keys for name, keys in selectors(message) if keys <= PLURALS}
        assert all(keys >= {"one", "other"} for keys in counted.values()), key
        assert counted.keys() >= {name for name, keys in selectors(english[key]) if "one" in keys}


@every_language
def test_plurals_follow_the_language(language):
    words = Words(language)
    assert [words("points", count=count) for count in (0, 1, 2)] == POINTS[language]


@every_language
@pytest.mark.parametrize("pattern", ["command-[a-z]+", "command-option-[a-z]+"])
def test_command_and_option_names_suit_discord(language, pattern):
    names, english = named(language, pattern), named(DEFAULT, pattern)
    assert len(set(names.values())) == len(names) > 0
    for key, name in names.items():
        assert re.fullmatch(r"[^\W\d_]{1,32}", name), key
        assert name == name.lower(), key
        assert name == english[key] or name not in english.values(), key


@every_language
@pytest.mark.parametrize(
    ("pattern", "most"),
    [("command-.*", 100), ("type-(board|tiles)", 45), ("type-(board|tiles)-help", 100)],
)
def test_texts_keep_to_discords_lengths(language, pattern, most):
    found = named(language, pattern)
    assert found
    assert {key: text for key, text in found.items() if len(text) > most} == {}


@every_language
def test_every_variant_of_a_buttons_label_is_shown_whole(language):
    words, found = Words(language), messages(language)
    keys = button_keys() | {"leave-yes", "privacy-erase"}
    labels = [words(key, **args) for key in keys for args in arguments(found[key])]
    assert len(labels) > 30
    assert [label for label in labels if len(label) > LONGEST_LABEL] == []


@every_language
def test_a_message_calls_a_command_by_the_name_that_becomes_its_mention(language):
    english, commands = texts(DEFAULT), set(named(DEFAULT, "command-[a-z]+").values())
    for key, text in texts(language).items():
        assert COMMAND.findall(text) == COMMAND.findall(english[key]), key
        assert set(COMMAND.findall(text)) <= commands, key


@every_language
def test_tiles_can_be_told_apart_and_typed(language):
    names = named(language, "tile-[a-z]+")
    assert len({name.casefold() for name in names.values()}) == len(names)
    typed = "\n".join(f"{names[f'tile-{tile}']}: 1" for tile in LOOSE_TILES)
    assert FORM.read(typed, Words(language)) == dict.fromkeys(LOOSE_TILES, 1)


def test_the_english_has_every_key_that_the_code_can_ask_for():
    assert wanted_keys() - messages(DEFAULT).keys() == set()


def test_the_english_has_no_other_key():
    """A key named here is unused, or built in a way that `keys.py` has yet to be told of."""
    assert messages(DEFAULT).keys() - wanted_keys() == set()


@every_language
def test_no_two_files_share_a_key(language):
    counts = Counter(key for file in FILES for key in messages(language, [file]))
    assert [key for key, count in counts.items() if count > 1] == []


def test_discords_locales_find_their_language():
    served = {"es-ES": "es", "es-419": "es", "pt-BR": "pt-BR", "de": "de", "fr": "fr"}
    locales = {locale.value for locale in discord.Locale} | served.keys() | {"pt-PT", ""}
    assert {locale: language_of(locale) for locale in locales} == {
        locale: served.get(locale, "en") for locale in locales
    }
