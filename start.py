"""Run Stampede from this folder, on any system with Python 3.11 or newer.

    python start.py            run the bot
    python start.py demo       or any other `stampede` command

It first installs the tested libraries into `.venv`, unless they are there already.
"""

# This file uses only old syntax, so that an old Python can still print the message below.
import os
import signal
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Stampede needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

import tomllib
from pathlib import Path

VENV = Path(".venv")
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = VENV / "installed-by-start"


def install():
    """Install only the libraries. Our code runs in place, so the folder can move or be updated."""
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    libraries = project["dependencies"] + extras["demo"] + extras["postgres"]
    wanted = "\n".join(libraries) + "\n" + Path("constraints.txt").read_text("utf-8")
    has_pip = can_import("pip, tomllib")
    if has_pip and INSTALLED.exists() and INSTALLED.read_text("utf-8") == wanted:
        return
    sys.stderr.write("Installing into .venv. The first time takes a minute or two.\n")
    INSTALLED.unlink(missing_ok=True)
    if not (has_pip or create_venv()):
        sys.exit("Python could not create .venv. On Debian or Ubuntu: apt install python3-venv")
    quietly = ["--quiet", "--disable-pip-version-check"]
    if not succeeds(PYTHON, "-m", "pip", "install", "-c", "constraints.txt", *quietly + libraries):
        sys.exit("The libraries could not be installed: see above. Starting again is safe.")
    INSTALLED.write_text(wanted, "utf-8")


def create_venv():
    """Create .venv, or repair one that is half made or has lost its Python."""
    if can_import("tomllib"):
        return succeeds(PYTHON, "-m", "ensurepip", "--default-pip", stdout=subprocess.DEVNULL)
    return succeeds(sys.executable, "-m", "venv", "--clear", VENV)


def can_import(modules):
    return succeeds(PYTHON, "-c", "import " + modules, stderr=subprocess.DEVNULL)


def succeeds(*command, **options):
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, **options) == 0
    except OSError:
        return False


def main():
    os.chdir(Path(__file__).resolve().parent)
    try:
        install()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        return "Unpack all of Stampede into a folder that you may write to. " + str(error)
    command = [str(PYTHON.absolute()), "-m", "bot"] + (sys.argv[1:] or ["run"])
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches both, so this one ignores it.
    for number in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(number, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
