"""Checks a sample of requests against Discord's own description of its API."""

from collections import Counter
from functools import cache
from pathlib import Path

import orjson
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.limits import walk

SAMPLES_OF_A_KIND = 2
_ID_LISTS = {"users", "roles", "applied_tags", "sticker_ids"}


class OpenApi:
    """Samples are validated only on demand, because each takes tens of milliseconds."""

    def __init__(self, path):
        self._path = path
        self._seen = Counter()
        self._samples = []

    def sample(self, route, body):
        kind = (route, _shape(body))
        self._seen[kind] += 1
        if self._seen[kind] <= SAMPLES_OF_A_KIND:
            self._samples.append((route, _ids_as_strings(body)))

    def problems(self):
        """Yield what is wrong with the samples taken since the last call."""
        while self._samples:
            route, body = self._samples.pop()
            validator = _validator(self._path, route)
            if validator and (error := best_match(validator.iter_errors(body))):
                yield f"OpenAPI: {route}: {error.json_path}: {error.message[-300:]}"


@cache
def _description(path):
    return orjson.loads(Path(path).read_bytes())


@cache
def _validator(path, route):
    description = _description(path)
    method, template = route.split()
    operation = description["paths"].get(template, {}).get(method.lower(), {})
    if "requestBody" not in operation:
        return None
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": description["components"]})


def _shape(body):
    """Tell kinds of request apart by the fields and the sorts of component that they use."""
    if not isinstance(body, dict):
        return None
    message = body.get("data") or body.get("message") or body
    parts = frozenset((part["type"], *part) for part in walk(message.get("components") or []))
    return body.get("type"), frozenset(message), parts


def _ids_as_strings(value, key=""):
    """Copy a body, quoting ids: Discord takes them as integers too, but its description doesn't."""
    if isinstance(value, list):
        return [_ids_as_strings(item, key) for item in value]
    if isinstance(value, dict):
        # A component's own "id" is a real integer.
        component = key in ("components", "component", "accessory")
        return {
            name: item if component and name == "id" else _ids_as_strings(item, name)
            for name, item in value.items()
        }
    is_id = key == "id" or key in _ID_LISTS or (key.endswith("_id") and key != "custom_id")
    return str(value) if is_id and type(value) is int else value
