import asyncio

from discord.http import Ratelimit

from cogs.edge.shortcuts import forget_idle_buckets


async def test_a_rate_limit_is_forgotten_only_when_it_is_idle_and_over():
    forget_idle_buckets()
    bucket, now = Ratelimit(None), asyncio.get_running_loop().time()
    assert not bucket.is_inactive()
    bucket._last_request = now - 60
    assert bucket.is_inactive()
    bucket.expires = now + 600
    assert not bucket.is_inactive()
    bucket.expires, bucket.outgoing = None, 1
    assert not bucket.is_inactive()
