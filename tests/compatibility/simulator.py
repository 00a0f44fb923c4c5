"""What the generators and the tests both need from the simulator. It imports nothing of the bot."""

from contextlib import contextmanager
from unittest.mock import patch

from simcord import interactions


@contextmanager
def user_install(owner):
    """Make interactions arrive through `owner`'s own install, which simcord cannot do by itself."""
    usual = interactions.base_payload

    def payload(*args, **kwargs):
        record, event = usual(*args, **kwargs)
        return record, event | {"authorizing_integration_owners": {"1": str(owner.id)}}

    with patch.object(interactions, "base_payload", payload):
        yield
