"""Analysis workers that outlive a test, because starting one costs more than most tests do.

How workers start and end is tested in tests/rules/analysis/test_workers.py and in tests/faults.
"""

from rules.analysis.workers import Worker

_idle = []


class SharedWorker:
    """Stands in for `Worker`. It borrows a real worker for each job, and then gives it back."""

    def __init__(self, niceness):
        self.killed = False
        self._borrowed = None

    def run(self, job, seconds):
        try:
            worker = _idle.pop()
        except IndexError:
            worker = Worker()
        self._borrowed = worker
        try:
            return worker.run(job, seconds)
        finally:
            self._borrowed = None
            if worker.killed:
                self.killed = True
            else:
                _idle.append(worker)

    def kill(self):
        self.killed = True
        if worker := self._borrowed:
            worker.kill()
