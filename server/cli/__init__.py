"""The `lockline` command. With no subcommand it serves the game.

Each command imports what it needs when it runs, so `verify`, and every worker process, starts quickly.
"""

import sys

import typer

from game_core.formats.errors import FormatError
from server.assets.errors import BuildError
from server.cli import data, drive, export, laps, moderate, serve
from server.errors import RequestError, SetupError

app = typer.Typer(
    help="Lockline, a time-attack game for the browser. With no command, it serves the game.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for command in (serve.serve, export.export, drive.drive, laps.verify, laps.solve, data.backup, data.restore):
    app.command()(command)
app.add_typer(moderate.app, name="moderate")


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "-h")):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="lockline")
    except (SetupError, BuildError, RequestError, FormatError, OSError) as error:
        print(f"lockline: {error}", file=sys.stderr)
        sys.exit(1)
