"""`lockline moderate`: see what players have reported, and deal with it. It works while the server runs."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Context, Typer

from game_core.formats.course_text import read_course
from game_core.formats.links import find_link
from server.cli.options import DatabaseOption, database_location
from server.errors import RequestError, SetupError
from server.text.ids import read_id

if TYPE_CHECKING:
    from server.store.database import Database

KindArgument = Annotated[
    Literal["player", "course", "run", "event"], Argument(help="What kind of thing it is.")
]
Target = Annotated[str, Argument(help="Its id or its link. A course's digits stand for all its titles.")]
RunArgument = Annotated[str, Argument(help="The lap's id or link.")]

app = Typer(
    help="List reports, hide and unhide, and settle whether a lap is a copy or a program's.",
    no_args_is_help=True,
)


@app.command("reports")
def list_reports(database: DatabaseOption = None) -> None:
    """List what has been reported, the most reported first."""
    from server.services.hosting import moderation

    with _opened(database) as db:
        cases = moderation.open_cases(db)
    for case in cases:
        print(f"{case.kind} {case.id}  {case.description}  reports: {len(case.reasons)}")
        for name in case.former_names:
            print(f"    reported as “{name}”")
        for reason in filter(None, case.reasons):
            print(f"    {reason}")
    if not cases:
        print("There are no open reports.")


@app.command("unhide", help="Show a hidden player, course, lap or event again.")
@app.command("hide", help="Take a player, course, lap or event off boards, lists and link previews.")
def set_hidden(context: Context, kind: KindArgument, target: Target, database: DatabaseOption = None) -> None:
    from server.services.hosting import moderation

    hidden = context.info_name == "hide"
    with _opened(database) as db:
        for target_id in _course_ids(db, target) if kind == "course" else [_id_in(target)]:
            print("Hid" if hidden else "Unhid", kind, moderation.set_hidden(db, kind, target_id, hidden))


@app.command()
def rank(run: RunArgument, database: DatabaseOption = None) -> None:
    """Let a lap count that was wrongly taken for a copy."""
    from server.services.hosting import moderation

    with _opened(database) as db:
        print("Ranked", moderation.rank(db, _id_in(run)))


@app.command("person", help="Move a lap that was wrongly taken for a program's to the people's board.")
@app.command("program", help="Move a lap to the programs' board.")
def set_program(context: Context, run: RunArgument, database: DatabaseOption = None) -> None:
    from server.services.hosting import moderation

    with _opened(database) as db:
        print("Moved", moderation.set_program(db, _id_in(run), context.info_name == "program"))


@app.command()
def dismiss(kind: KindArgument, target: Target, database: DatabaseOption = None) -> None:
    """Close the reports of something that can stay."""
    from server.services.hosting import moderation

    with _opened(database) as db:
        for target_id in _course_ids(db, target) if kind == "course" else [_id_in(target)]:
            print("Dismissed the reports of", kind, moderation.dismiss(db, kind, target_id))


def _opened(database: str | None) -> "closing[Database]":
    from server.store.migrations import open_existing
    from server.store.write_guard import REVISION

    db, revision = open_existing(database_location(database))
    if revision != REVISION:
        raise SetupError(
            f"{db} is an earlier release's, and was left as it is. "
            "Moderate it with that release, or upgrade it by starting `lockline serve`."
        )
    return closing(db)


def _id_in(text: str) -> str:
    """A bare id, or the one in a lap's or a player's link."""
    link = find_link(text)
    return read_id(link.param if link else text)


def _course_ids(db: "Database", text: str) -> list[str]:
    from server.services.hosting import moderation

    link = find_link(text)
    if link and "t" in dict(link.query):
        return [read_id(link.value("t"))]
    if not link and (title_id := read_id(text)) and not title_id.isdecimal():
        return [title_id]
    if ids := moderation.titles_of(db, read_course(text)):
        return ids
    raise RequestError("title_unknown")
