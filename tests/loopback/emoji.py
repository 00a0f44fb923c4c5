"""This module keeps the application's own emoji."""

import re
from base64 import b64decode

from cogs.platform.emoji import emoji_name, shipped
from tests.limits import walk
from tests.loopback.protocol import BOT_USER, ApiError, invalid_field, snowflake

MOST_EMOJI, MOST_BYTES = 2000, 256 * 1024
OWNER = {"id": "1", "username": "owner", "discriminator": "0", "avatar": None}
_FIRST_TILE = 1_400_000_000_000_000_000  # This has as many digits as a real ID.
_NAME = re.compile(r"\w{2,32}", re.ASCII)
_IMAGE = re.compile(r"data:image/(?:png|jpeg|gif|webp|avif);base64,(.+)")


class Emoji:
    def __init__(self):
        self.by_id = {}
        self.images = {}

    def add(self, name, image=b"", user=OWNER, key=None):
        """Add an emoji as the host would in the developer portal, and return its ID."""
        if len(self.by_id) >= MOST_EMOJI:
            raise ApiError(30008)
        if any(known["name"] == name for known in self.by_id.values()):
            raise invalid_field("name", "APPLICATION_EMOJI_NAME_ALREADY_TAKEN", "Name is taken.")
        key = key or snowflake()
        flags = {"require_colons": True, "managed": False, "animated": False, "available": True}
        self.by_id[key] = {"id": str(key), "name": name, "user": user, "roles": [], **flags}
        self.images[key] = image
        return key

    def add_tiles(self, *, but=0):
        """Add the tiles as an earlier run would have, leaving out `but` of them. IDs are fixed."""
        images = [image for tiles in shipped().values() for _, image in sorted(tiles.items())]
        for key, image in enumerate([*dict.fromkeys(images)][but:], _FIRST_TILE):
            self.add(emoji_name(image), image, BOT_USER, key)

    def tiles(self, game):
        """Return the markup of a game's tiles, found by picture, or None if any is missing."""
        keys, wanted = {image: key for key, image in self.images.items()}, shipped().get(game)
        if not wanted or not all(image in keys for image in wanted.values()):
            return None
        markup = "<:{name}:{id}>".format_map
        return {tile: markup(self.by_id[keys[image]]) for tile, image in wanted.items()}

    def upload(self, body):
        if not _NAME.fullmatch(body["name"]):
            raise invalid_field("name", "STRING_TYPE_REGEX", "String value did not match.")
        found = _IMAGE.fullmatch(body["image"])
        if not found or len(image := b64decode(found[1])) > MOST_BYTES:
            raise invalid_field("image", "IMAGE_INVALID", "Invalid image data")
        return self.by_id[self.add(body["name"], image, BOT_USER)]

    def find(self, key):
        if int(key) not in self.by_id:
            raise ApiError(10014)
        return self.by_id[int(key)]

    def delete(self, key):
        """Delete an emoji. No event tells the bot about it."""
        self.find(key)
        del self.by_id[int(key)], self.images[int(key)]

    def require_known(self, components):
        """Refuse a control that has an unknown emoji. In text, one merely shows as its name."""
        for at, top in enumerate(components or ()):
            for part in walk([top]):
                for control in (part, *part.get("options", ())):
                    key = (control.get("emoji") or {}).get("id")
                    if key and int(key) not in self.by_id:
                        field = f"components.{at}.emoji.id"
                        raise invalid_field(
                            field, "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji"
                        )
