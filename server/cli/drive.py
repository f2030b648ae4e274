"""`lockline drive`. Only the time goes to standard output, and all else to standard error."""

import json
import os
import subprocess
import sys
import tokenize
import unicodedata
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Annotated

from typer import Argument, Option

from game_core.driver import GRACE_SECONDS, PATIENCE_SECONDS
from game_core.formats.course_text import read_course
from game_core.formats.errors import NamedError
from game_core.formats.inputs import Inputs, pack_inputs, read_inputs
from game_core.formats.links import find_link
from game_core.formats.run_file import Run, read_mode
from game_core.formats.times import write_time
from game_core.play.replay import replay
from game_core.sim.modes import MODES, TIME_ATTACK, newest_rules
from game_core.words import FOLDER, read_catalogue
from server.cli.options import read_url
from server.errors import SetupError


def drive(
    file: Annotated[Path, Argument(help="A Python file with `def drive(road)`. It runs with your rights.")],
    course: Annotated[str, Option(help="Digits with any pieces, a campaign course's name, or a link.")],
    mode: Annotated[str, Option(help=f"One of {', '.join(MODES)}.")] = TIME_ATTACK,
    patience: Annotated[
        float, Option(min=0.1, max=86_400, help="The seconds that the driver may take over one tick.")
    ] = PATIENCE_SECONDS,
    post: Annotated[
        str | None, Option(help="Post the lap to this server, as the player who is remembered for it.")
    ] = None,
    recovery_code: Annotated[str | None, Option(help="Post as this code's player from now on.")] = None,
    name: Annotated[str | None, Option(help="Give the player this name.")] = None,
) -> None:
    """Run a driver and print its time. If it fails, say where and why, and exit with 1."""
    digits, mode = _campaign_course(course) or read_course(course), read_mode(mode)
    server = read_url("--post", post)
    if (recovery_code or name) and not server:
        raise SetupError("--recovery-code and --name need a server: add --post.")
    if (link := find_link(course)) and (linked := link.value("mode")) in MODES.keys() - {mode}:
        print(f"This lap is in {mode}. For the link's mode, use --mode {linked}.", file=sys.stderr)
    run = Run(newest_rules(mode), mode, digits, _buttons_of(file, digits, mode, patience))
    print(write_time(replay(run)), flush=True)
    if server:
        from server.cli.posting import post_lap

        print(post_lap(server, run, recovery_code, name), file=sys.stderr)


def _campaign_course(typed: str) -> str | None:
    """The course with this id, or this name in any language."""
    from game_core.campaign.cups import TOUR

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))

    catalogues = [read_catalogue(file.stem) for file in Path(FOLDER).glob("*.ftl")]
    by_name = {
        letters(name): course.text
        for course in TOUR
        for name in (
            course.id,
            *(words.get(f"campaign-course-{course.id}", course.id) for words in catalogues),
        )
    }
    return by_name.get(letters(typed))


def _read_source(file: Path) -> str:
    """A `coding:` line counts. Unlike Python, this also takes UTF-16, and comments that are not UTF-8."""
    saved = file.read_bytes()
    encoding: str = json.detect_encoding(saved)
    if encoding == "utf-8":
        with suppress(SyntaxError):
            encoding, _ = tokenize.detect_encoding(BytesIO(saved).readline)
    return saved.decode(encoding, errors="replace")


def _buttons_of(file: Path, course: str, mode: str, patience: float) -> Inputs:
    """The driver has a process of its own, so it cannot touch the replay, and can always be stopped."""
    job = {"source": _read_source(file), "course": course, "mode": mode, "patience": patience}
    folders = os.pathsep.join([*sys.path, str(file.absolute().parent)])  # its own modules come last
    reports: SimpleQueue[bytes] = SimpleQueue()
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", "game_core.driver.reporting"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": folders, "PYTHONHASHSEED": "0"},
    )

    def exchange() -> None:
        assert child.stdin and child.stdout
        with suppress(OSError), child.stdout:
            with child.stdin:
                child.stdin.write(json.dumps(job).encode())
            for line in child.stdout:
                reports.put(line)
        reports.put(b"")

    Thread(target=exchange, daemon=True).start()
    try:
        return _read_reports(reports, file, patience)
    finally:
        child.kill()
        child.wait()


def _read_reports(reports: SimpleQueue[bytes], file: Path, patience: float) -> Inputs:
    """Follow what game_core/driver/reporting.py writes."""
    pressed: list[int] = []
    while True:
        try:
            report = json.loads(reports.get(timeout=patience + GRACE_SECONDS))
        except Empty:
            report = {"code": "driver_slow", "values": {"seconds": f"{patience:g}"}, "tick": len(pressed)}
        except ValueError:
            report = {"code": "driver_crashed", "values": {}, "tick": len(pressed)}
        if report is None:
            return read_inputs(pack_inputs(pressed))
        if isinstance(report, int):
            pressed.append(report)
        elif isinstance(report, str):
            print(report, end="", file=sys.stderr)
        else:
            place = "".join(
                f", {key} {report[key]}" for key in ("line", "tick") if report.get(key) is not None
            )
            raise SetupError(f"{file}{place}: {NamedError(report['code'], report['values'])}")
