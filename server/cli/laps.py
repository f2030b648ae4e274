"""The commands that work on laps with no server: `verify` and `solve`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument

from game_core.formats.run_file import MAX_FILE_BYTES, load_run
from game_core.formats.times import write_time
from game_core.play.replay import replay


def verify(file: Annotated[Path, Argument(help="A run file, or - for standard input.")]) -> None:
    """Replay a run file and print its time. If it is not a lap, say why and exit with 1."""
    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as saved:
        print(write_time(replay(load_run(saved.read(MAX_FILE_BYTES + 1)))))
