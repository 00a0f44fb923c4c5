"""These are the REST endpoints. Each takes the stand-in, the request and the IDs in its path."""

import re
import time

from tests.loopback.emoji import OWNER
from tests.loopback.interactions import REPLY, THINK, UPDATE
from tests.loopback.places import NEWS_THREAD, PRIVATE_THREAD, PUBLIC_THREAD
from tests.loopback.protocol import APPLICATION_ID, BOT_USER, ApiError, snowflake

NONCE_LIFETIME = 120
_PING_ALL = {"parse": ["users", "roles", "everyone"]}
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
_THREADS = {
    "text": (PUBLIC_THREAD, PRIVATE_THREAD),
    "news": (NEWS_THREAD,),
    "forum": (PUBLIC_THREAD,),
}
_ROUTES = []


def find_route(method, path):
    """Return the route's name as in Discord's OpenAPI file, its endpoint, and the path's ids."""
    line = f"{method} {path}"
    for pattern, name, endpoint in _ROUTES:
        if found := pattern.fullmatch(line):
            return name, endpoint, found.groups()
    return line, _unknown, ()


def _route(name):
    def register(endpoint):
        _ROUTES.append((re.compile(re.sub(r"\{\w+\}", "([^/]+)", name)), name, endpoint))
        return endpoint

    return register


def _unknown(discord, request):
    discord.checks.report(f"the stand-in has no route for {request.route}")
    raise ApiError(status=404)


def _lookup(known, key, code):
    if int(key) not in known:
        raise ApiError(code)
    return known[int(key)]


def _channel(discord, channel_id, *permissions):
    channel = _lookup(discord.channels, channel_id, 10003)
    if channel.visited and channel.foreign:
        discord.checks.report(f"a request to #{channel.name}, where the bot is only a user install")
    channel.require(*permissions)
    return channel


def _guild(discord, guild_id):
    guild = _lookup(discord.guilds, guild_id, 10004)
    if guild.removed:
        raise ApiError(10004)
    return guild


def _message(discord, channel_id, message_id, *permissions):
    message = _lookup(_channel(discord, channel_id, *permissions).sent, message_id, 10008)
    if message.deleted:
        raise ApiError(10008)
    return message


def _interaction(discord, token, code=50027):
    if token not in discord.interactions:
        raise ApiError(code)
    return discord.interactions[token]


@_route("POST /interactions/{interaction_id}/{interaction_token}/callback")
def answer(discord, request, _interaction_id, token):
    interaction = _interaction(discord, token, 10062)
    kind = request.body["type"]
    interaction.acknowledge(kind, request.body.get("data") or {}, request.files)
    if request.query.get("with_response", "").lower() not in ("1", "true"):
        return None
    about, resource = {"id": str(interaction.id), "type": interaction.kind}, {"type": kind}
    if kind in (REPLY, THINK, UPDATE):
        message = interaction.message
        about["response_message_id"] = str(message.id)
        about["response_message_loading"] = message.loading
        about["response_message_ephemeral"] = message.ephemeral
        resource["message"] = message.latest.payload
    return {"interaction": about, "resource": resource}


@_route(f"POST {_WEBHOOK}")
def follow_up(discord, request, _application_id, token):
    return _interaction(discord, token).follow_up(request.body, request.files).latest.payload


@_route(f"GET {_WEBHOOK}/messages/{{message_id}}")
def get_answer(discord, request, _application_id, token, message_id):
    return _interaction(discord, token).find(message_id).latest.payload


@_route(f"PATCH {_WEBHOOK}/messages/{{message_id}}")
def edit_answer(discord, request, _application_id, token, message_id):
    interaction = _interaction(discord, token)
    message = interaction.find(message_id)
    return interaction.edit(message, request.body, request.files).latest.payload


@_route(f"DELETE {_WEBHOOK}/messages/{{message_id}}")
def delete_answer(discord, request, _application_id, token, message_id):
    _interaction(discord, token).find(message_id).delete()


@_route("POST /channels/{channel_id}/typing")
def start_typing(discord, request, channel_id):
    channel = _channel(discord, channel_id)
    channel.require("send_messages_in_threads" if channel.parent else "send_messages")


@_route("POST /channels/{channel_id}/messages")
def send_message(discord, request, channel_id):
    channel, body = _channel(discord, channel_id), request.body
    if channel.kind == "forum":
        raise ApiError(50008)
    if channel.recipient and not channel.recipient.dms_open:
        raise ApiError(50007)
    channel.require("send_messages_in_threads" if channel.parent else "send_messages")
    channel.require_unlocked()
    if body.get("message_reference"):
        channel.require("read_message_history")

    nonce = None if body.get("nonce") is None else str(body["nonce"])
    if nonce and len(nonce) > 25:
        discord.checks.refuse([f"nonce {nonce!r} is over 25 characters"])
    if body.get("enforce_nonce") and nonce in discord.nonces:
        first, sent_at = discord.nonces[nonce]
        if time.monotonic() - sent_at < NONCE_LIFETIME:
            return first.latest.payload
    _check_new_message(channel, body, request.files)
    message = _post(channel, body, request.files)
    if nonce:
        discord.nonces[nonce] = (message, time.monotonic())
    return message.latest.payload


def _check_new_message(channel, body, files):
    channel.discord.checks.not_empty(body, files)
    if files:
        channel.require("attach_files")
    if body.get("embeds"):
        channel.require("embed_links")


def _post(channel, body, files, message_id=None):
    message = channel.post(body, files, message_id=message_id)
    message.notify(body.get("allowed_mentions") or _PING_ALL)
    return message


@_route("GET /channels/{channel_id}/messages")
def get_messages_after(discord, request, channel_id):
    """Return the first messages after an ID, newest first. The bot asks for no others."""
    channel = _channel(discord, channel_id, "read_message_history")
    later = [message for message in channel.messages if message.id > int(request.query["after"])]
    return [message.latest.payload for message in reversed(later[: int(request.query["limit"])])]


@_route(f"GET {_MESSAGE}")
def get_message(discord, request, channel_id, message_id):
    return _message(discord, channel_id, message_id, "read_message_history").latest.payload


@_route(f"PATCH {_MESSAGE}")
def edit_message(discord, request, channel_id, message_id):
    message = _message(discord, channel_id, message_id)
    message.channel.require_active()
    message.channel.require_unlocked()
    if request.files:
        message.channel.require("attach_files")
    message.edit(request.body, request.files)
    return message.latest.payload


@_route(f"DELETE {_MESSAGE}")
def delete_message(discord, request, channel_id, message_id):
    _message(discord, channel_id, message_id).delete()


@_route("POST /channels/{channel_id}/threads")
def create_thread(discord, request, channel_id):
    channel = _channel(discord, channel_id)
    if channel.kind != "forum":
        return _start_thread(channel, request.body, "create_public_threads").payload()
    first = request.body.get("message") or {}
    _check_new_message(channel, first, request.files)
    post = _start_thread(channel, request.body, "send_messages")
    return post.payload() | {"message": _post(post, first, request.files, post.id).latest.payload}


def _start_thread(channel, body, permission):
    # If no type is given, the thread is private, both in Discord and in discord.py.
    kind = PUBLIC_THREAD if channel.kind == "forum" else body.get("type") or PRIVATE_THREAD
    if kind not in _THREADS.get(channel.kind, ()):
        raise ApiError(50024)
    private, name = kind == PRIVATE_THREAD, body["name"]
    channel.require("create_private_threads" if private else permission)
    if not 1 <= len(name) <= 100:
        channel.discord.checks.refuse([f"thread name {name!r} is not 1 to 100 long"])
    tags = [str(tag) for tag in body.get("applied_tags") or ()]
    _check_tags(channel, tags)
    for word, code in channel.guild.blocked_words.items():
        if word in name.lower():
            raise ApiError(code)
    return channel.add_thread(name, private=private, joined=True, tags=tags)


def _check_tags(forum, tags):
    if len(tags) > 5:
        forum.discord.checks.refuse([f"a post has {len(tags)} tags (allowed: 5)"])
    if not set(tags) <= {tag["id"] for tag in forum.tags}:
        raise ApiError(10087)
    usable = {t["id"] for t in forum.tags if not t["moderated"] or forum.may("manage_threads")}
    if not set(tags) <= usable:
        raise ApiError(50013)
    if forum.tag_required and not tags:
        raise ApiError(40067)


@_route("PUT /channels/{channel_id}/thread-members/@me")
def join_thread(discord, request, channel_id):
    # This checks access, so the bot cannot let itself into a private thread.
    thread = _channel(discord, channel_id)
    if not thread.parent:
        raise ApiError(50024)
    thread.require_active()
    thread.add_bot()


@_route("PUT /channels/{channel_id}/thread-members/{user_id}")
def add_thread_member(discord, request, channel_id, user_id):
    thread = _channel(discord, channel_id)
    if not thread.parent:
        raise ApiError(50024)
    thread.require("send_messages_in_threads")
    thread.require_active()
    thread.members.add(_lookup(discord.users, user_id, 10013).id)


@_route("GET /channels/{channel_id}/thread-members/{user_id}")
def get_thread_member(discord, request, channel_id, user_id):
    thread = _channel(discord, channel_id)
    if int(user_id) not in thread.members:
        raise ApiError(10007)
    return thread.thread_member(user_id)


@_route("DELETE /channels/{channel_id}")
def delete_channel(discord, request, channel_id):
    channel = _channel(discord, channel_id)
    if channel.guild:  # The bot needs the permission even to delete a thread that it created.
        channel.require("manage_threads" if channel.parent else "manage_channels")
        channel.delete()
    return channel.payload()


@_route("PATCH /channels/{channel_id}")
def archive_thread(discord, request, channel_id):
    thread = _channel(discord, channel_id)
    if request.body != {"archived": True}:
        discord.checks.report(f"a change to #{thread.name} other than archiving it")
    thread.archive()
    return thread.payload()


@_route("GET /channels/{channel_id}")
def get_channel(discord, request, channel_id):
    return _channel(discord, channel_id).payload()


@_route("GET /guilds/{guild_id}/members/{user_id}")
def get_member(discord, request, guild_id, user_id):
    guild, user = _guild(discord, guild_id), _lookup(discord.users, user_id, 10013)
    if user.id in guild.outsiders:
        raise ApiError(10007)
    return guild.member_payload(user)


@_route("GET /guilds/{guild_id}")
def get_guild(discord, request, guild_id):
    guild = _guild(discord, guild_id)
    live = ("members", "channels", "threads")  # Only the gateway sends these.
    return {key: value for key, value in guild.payload().items() if key not in live}


@_route("POST /users/@me/channels")
def open_dm(discord, request):
    # Opening succeeds even when DMs are closed: it is the message that is refused.
    return _lookup(discord.users, request.body["recipient_id"], 10013).dm.payload()


@_route("GET /users/@me")
def get_me(discord, request):
    return BOT_USER


@_route("GET /applications/@me")
@_route("GET /oauth2/applications/@me")
def get_application(discord, request):
    return {
        "id": str(APPLICATION_ID),
        "name": BOT_USER["username"],
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": OWNER,
        "verify_key": "",
        "flags": 0,
        **discord.application,
    }


@_route("GET /gateway/bot")
def get_gateway(discord, request):
    return {
        "url": discord.gateway_url,
        "shards": discord.gateway.shards,
        "session_start_limit": discord.gateway.session_start_limit,
    }


@_route("GET /applications/{application_id}/commands")
def get_commands(discord, request, _application_id):
    return discord.commands


@_route("PUT /applications/{application_id}/commands")
def set_commands(discord, request, application_id):
    discord.checks.commands(request.body, discord.application["integration_types_config"])
    known = {command["name"]: command["id"] for command in discord.commands}
    defaults = {"type": 1, "description": "", "application_id": application_id, "version": "1"}
    discord.commands = [
        defaults | command | {"id": known.get(command["name"]) or str(snowflake())}
        for command in request.body
    ]
    return discord.commands


@_route("GET /applications/{application_id}/emojis")
def list_emoji(discord, request, _application_id):
    return {"items": list(discord.emoji.by_id.values())}


@_route("POST /applications/{application_id}/emojis")
def upload_emoji(discord, request, _application_id):
    return discord.emoji.upload(request.body)


@_route("GET /applications/{application_id}/emojis/{emoji_id}")
def get_emoji(discord, request, _application_id, emoji_id):
    return discord.emoji.find(emoji_id)


@_route("DELETE /applications/{application_id}/emojis/{emoji_id}")
def delete_emoji(discord, request, _application_id, emoji_id):
    discord.emoji.delete(emoji_id)
