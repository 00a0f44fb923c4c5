"""These are the metrics for Prometheus. No label names a person, a server or a game."""

import math
import time
from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from bot.client import Stampede

_BUCKETS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3, 10)  # Discord waits 3 seconds for an answer.


def watch(bot: Stampede) -> CollectorRegistry:
    """Start counting the bot's actions. The gauges are read only when they are asked for."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    actions = Counter(
        "stampede_actions", "Commands and clicks", ["action", "outcome"], registry=registry
    )
    latency = Histogram(
        "stampede_action_seconds",
        "Time to serve a command or click, Discord's part included",
        ["action"],
        buckets=_BUCKETS,
        registry=registry,
    )

    def observe(action: str, outcome: str, seconds: float) -> None:
        actions.labels(action, outcome).inc()
        latency.labels(action).observe(seconds)

    def gauge(name: str, about: str, read: Callable[[], float]) -> None:
        Gauge(f"stampede_{name}", about, registry=registry).set_function(read)

    bot.dispatcher.observer = observe
    gauge("shards", "Shards that this process serves", lambda: len(bot.own_shards.ids))
    gauge(
        "shards_connected", "Shards that are connected now", lambda: len(bot.connected_shards().ids)
    )
    gauge("servers", "Servers on this process's shards", lambda: len(bot.guilds))
    gauge(
        "gateway_latency_seconds",
        "The gateway's time to answer a heartbeat",
        lambda: bot.latency if math.isfinite(bot.latency) else math.nan,
    )
    gauge(
        "requests_waiting",
        "Requests to Discord that wait for room in the rate limit",
        lambda: bot.pacer.waiting,
    )
    gauge(
        "timers_last_tick_timestamp_seconds",
        "When the timers last ran",
        lambda: max(0, time.time() - (time.monotonic() - bot.timekeeper.last_tick)),
    )
    return registry
