"""The whole stand-in shares these parts of Discord's protocol: IDs, errors and the bot's user."""

import math
import time

APPLICATION_ID = 900_000_000_000_000_001
BOT_USER = {
    "id": str(APPLICATION_ID),
    "username": "Stampede",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}
LONG_AGO = "2024-01-01T00:00:00+00:00"

ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10014: (404, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    10087: (404, "Unknown Tag"),
    30008: (400, "Maximum number of emojis reached"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached"),
    40060: (400, "Interaction has already been acknowledged"),
    40066: (400, "There are no tags available that can be set by non-moderators"),
    40067: (400, "A tag is required to create a forum post in this channel"),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50008: (400, "Cannot send messages in a non-text channel"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    160004: (400, "A thread has already been created for this message"),
    160005: (403, "Thread is locked"),
    200000: (400, "Message was blocked by automatic moderation"),
    200001: (400, "Title was blocked by automatic moderation"),
}

_EPOCH_MS = 1_420_070_400_000
_last_id = 0


class ApiError(Exception):
    """This refusal is sent to the bot as Discord would send it."""

    def __init__(self, code=0, status=None, headers=None, **details):
        usual_status, text = ERRORS.get(code, (400, f"HTTP {status}"))
        super().__init__(text)
        self.code = code
        self.status = status or usual_status
        self.headers = headers
        self.body = {"code": code, "message": text, **details}


def too_many_requests(retry_after, *, is_global=False, via=True, code=0, headers=None):
    headers = (headers or {}) | {
        "Retry-After": str(math.ceil(retry_after)),
        "X-RateLimit-Scope": "global" if is_global else "user",
    }
    if via:
        headers["Via"] = "1.1 google"
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    return ApiError(code, 429, headers, retry_after=retry_after, **{"global": is_global})


def invalid_field(field, code, message):
    """Build an Invalid Form Body error about a field such as "components.0.content"."""
    errors = {"_errors": [{"code": code, "message": message}]}
    for key in reversed(field.split(".")):
        errors = {key: errors}
    return ApiError(50035, errors=errors)


def snowflake():
    """Make a new id. It holds the real time, from which discord.py tells a token's age."""
    global _last_id
    _last_id = max(_last_id + 1, (int(time.time() * 1000) - _EPOCH_MS) << 22)
    return _last_id


def member_payload(user, roles=(), **extra):
    return {"user": user, "roles": roles, "joined_at": LONG_AGO, "flags": 0, **extra}
