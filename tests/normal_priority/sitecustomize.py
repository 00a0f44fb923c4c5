"""For every process that a test starts: workers keep their priority.

A niced worker starves on a busy machine, and a test that waits for it would fail now and then.
"""

import os

os.nice = os.sched_setscheduler = lambda *_: 0
