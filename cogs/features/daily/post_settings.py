"""How a manager turns the daily post on, and chooses its hour."""

from cogs.cog import Cog, Services, click
from cogs.features.daily import actions
from cogs.features.settings.schedule import back_button
from cogs.hooks import SchedulePart
from cogs.platform.failures import CHANNEL_GONE, UNDELIVERED, code_of
from cogs.platform.permissions import require_manager
from cogs.platform.places import require_reach
from cogs.platform.reply import Reply
from cogs.ui.parts import GREEN, Screen, button, option, panel, row, select, small, text, timestamp
from cogs.ui.words import Words
from cogs.ui.zones import zone_name
from rules.features.daily.posts import DailyPosts
from rules.features.daily.store import Post
from rules.refusal import Refusal

_WITH_NEW_PUZZLES = "new"
_HOURS = {_WITH_NEW_PUZZLES: None} | {str(hour): hour for hour in range(24)}


class PostSettings(Cog):
    def __init__(self, services: Services, posts: DailyPosts) -> None:
        super().__init__(services)
        self._posts = posts

    @click(actions.daily_post)
    async def open(self, reply: Reply, in_place: bool = False) -> None:
        require_manager(reply)
        post = await self._posts.of_server(reply.guild_id)
        if post.channel_id and await self._is_deleted(post.channel_id):
            await self._posts.refused(post, post, for_good=True)
            post = await self._posts.of_server(reply.guild_id)
        await (reply.update if in_place else reply.private)(await self._page(reply, post))

    @click(actions.daily_post_here)
    async def choose_channel(self, reply: Reply, on: bool) -> None:
        require_manager(reply)
        if on:
            await require_reach(reply, self.pacer, new_thread=False)
        post = await self._posts.set_channel(reply.guild_id, reply.channel_id if on else 0)
        await reply.update(await self._page(reply, post))

    @click(actions.daily_post_hour)
    async def choose_hour(self, reply: Reply) -> None:
        require_manager(reply)
        if reply.values[0] not in _HOURS:
            raise Refusal("old-button")
        post = await self._posts.set_hour(reply.guild_id, _HOURS[reply.values[0]])
        await reply.update(await self._page(reply, post))

    async def _page(self, reply: Reply, post: Post) -> Screen:
        return page(post, await self._posts.zone(post), reply.channel_id, reply.words)

    async def _is_deleted(self, channel_id: int) -> bool:
        """Discord is asked, because an archived thread is missing from the cache too."""
        if self.client.get_channel(channel_id) is None:
            await self.pacer.wait()
            try:
                await self.client.fetch_channel(channel_id)
            except UNDELIVERED as error:
                return code_of(error) == CHANNEL_GONE
        return False


def schedule_part(post: Post, words: Words) -> SchedulePart:
    label = words("schedule-change" if post.channel_id else "schedule-set-up")
    about = _state(post, words) if post.channel_id or post.refused else words("daily-settings")
    return SchedulePart(
        30, f"🧩 {words('daily-post')}", about, button(label, actions.daily_post(in_place=True))
    )


def page(post: Post, zone: str, channel_id: int, words: Words) -> Screen:
    """`channel_id` is the channel that the manager is in."""
    hours = (
        option(_hour_label(hour, zone, words), value, chosen=hour == post.hour)
        for value, hour in _HOURS.items()
    )
    here = button(words("daily-post-here"), actions.daily_post_here(True), GREEN)
    stop = button(words("daily-post-stop"), actions.daily_post_here(False))
    return panel(
        text(
            f"### 🧩 {words('daily-post')}", _state(post, words), small(words("daily-post-about"))
        ),
        select(actions.daily_post_hour(), words("daily-post"), hours),
        row(
            here if post.refused or post.channel_id != channel_id else None,
            stop if post.channel_id else None,
        ),
        row(back_button(words)),
    )


def _state(post: Post, words: Words) -> str:
    if not post.channel_id:
        return words("daily-post-gone" if post.refused else "daily-post-off")
    channel, time = f"<#{post.channel_id}>", timestamp(post.due_at)
    if post.refused:
        return words("daily-post-refused", channel=channel, time=time)
    return words("daily-post-on", channel=channel, time=time, clock=f"<t:{round(post.due_at)}:t>")


def _hour_label(hour: int | None, zone: str, words: Words) -> str:
    if hour is None:
        return words("daily-post-midnight")
    return words("daily-post-hour", clock=f"{hour:02}:00", city=zone_name(zone, words))
