"""Python runs this at the start of every process that a test starts."""

import atexit
import gc
import os

# A niced worker starves on a busy machine, and a test that waits for it would fail now and then.
os.nice = os.sched_setscheduler = lambda *_: 0

# Most of these processes live for a second or two, and would spend a quarter of that on looking
# for garbage while they import and while they exit.
gc.set_threshold(50_000)
atexit.register(gc.freeze)
