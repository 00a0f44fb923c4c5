"""The tables in the threads of a tournament's or a league's channel."""

import asyncio

TICK_SECONDS = 0.25


class ThreadTables:
    def __init__(self, channel, new_table, tables):
        """`new_table` makes the players of a thread, and they are added to `tables`."""
        self._channel, self._new_table, self._tables = channel, new_table, tables
        self._playing = {}

    def take_up(self):
        for thread in self._channel.threads:
            if thread.deleted and thread.id in self._playing:
                self._playing.pop(thread.id).cancel()
            elif not (thread.deleted or thread.id in self._playing):
                self._tables.append(table := self._new_table(thread))
                self._playing[thread.id] = asyncio.create_task(table.play(lambda: True))
        for task in self._playing.values():
            if task.done():
                task.result()

    def meddle(self, rng, figures):
        if threads := [thread for thread in self._channel.threads if not thread.deleted]:
            thread = rng.choice(threads)
            rng.choice([thread.archive, thread.archive, thread.delete, thread.lock])()
            asyncio.get_running_loop().call_later(5, lambda: thread.deleted or thread.reopen())
            figures["threads archived, locked or deleted"] += 1

    def cancel(self):
        for task in self._playing.values():
            task.cancel()
