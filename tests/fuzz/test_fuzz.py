import re
import subprocess
import sys

from tests.loopback.process import PROJECT


def test_a_short_fuzz_finds_no_fault_and_gets_both_kinds_of_answer():
    command = [sys.executable, "-m", "tests.fuzz", "--inputs", "200"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert len(re.findall(r": [1-9]\d* read, [1-9]\d* refused", done.stdout)) == 6
