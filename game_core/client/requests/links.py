"""Requests about links. The page never takes one apart, or puts one together, itself."""

from typing import Annotated, TypedDict

from game_core.formats.course_spelling import resembles_course
from game_core.formats.course_text import read_course
from game_core.formats.errors import FormatError
from game_core.formats.lap_link import ASSISTED_START, carries_lap, read_lap, write_lap
from game_core.formats.links import Link, find_link, read_address
from game_core.formats.run_file import declares, read_mode, read_run
from game_core.formats.scenery import read_scenery
from game_core.saved.bests import DeclaredRun, declared
from game_core.sim.modes import TIME_ATTACK

Page = Annotated[str, "the name of a module in web/js/screens"]


class Address(TypedDict):
    page: Page
    param: str
    query: tuple[tuple[str, str], ...]
    path: str


class RemixSource(TypedDict):
    course: str
    id: str  # of the published title that the link selects, or empty


class PastedCourse(TypedDict):
    course: str
    mode: str | None  # only a link has one
    scenery: str  # empty unless a link names one
    source: RemixSource | None  # what a draft of a linked course is a remix of


class Search(TypedDict):
    words: str
    page: Page | None
    path: str | None


def address(text: str, screens: list[str]) -> Address | None:
    """What a path and query on this site open, if anything."""
    link = read_address(text, screens)
    return (
        {"page": link.page, "param": link.param, "query": tuple(link.query), "path": link.path}
        if link
        else None
    )


def path(page: Page, param: str, query: dict[str, str | int | None]) -> str:
    """A page's address. It leaves out empty values, and the mode that a course's link has anyway."""
    values = [(name, str(value)) for name, value in query.items() if value not in (None, "")]
    implied = ("mode", TIME_ATTACK) if page == "course" else None
    return Link(page, param, [pair for pair in values if pair != implied]).path


def lap_param(lap: object) -> str:
    """What stands in a lap's link to carry the whole lap."""
    return write_lap(read_run(lap), declares(lap, "assisted"))


def carried_lap(param: str) -> DeclaredRun | None:
    """The lap in a lap's link, or None if the link names one that a server stores."""
    return declared(read_lap(param), param.startswith(ASSISTED_START)) if carries_lap(param) else None


def pasted_course(text: str) -> PastedCourse:
    course, link = read_course(text), find_link(text)
    if link is None:
        return {"course": course, "mode": None, "scenery": "", "source": None}
    mode = link.value("mode") or (TIME_ATTACK if link.page == "course" else None)
    return {
        "course": course,
        "mode": mode and read_mode(mode),
        "scenery": read_scenery(link.value("scenery")) or "",
        "source": {"course": course, "id": link.value("t")},
    }


def has_link(text: str) -> bool:
    """Whether `text` holds a link to a page, even one whose course has a slip in it or no clear end."""
    try:
        return find_link(text) is not None
    except FormatError:
        return True


def search(text: str, mode: str, hosts: list[str]) -> Search:
    """The `words` to look for among shared courses, and the `page` and `path` to open if `text` names one.

    What was meant as a course or a link and is neither is refused. A course is the same on any site, but
    other links must be to one of `hosts`.
    """
    link = find_link(text)
    if link and link.page != "course" and link.host in ("", *hosts):
        return {"words": text, "page": link.page, "path": link.path}
    try:
        course = read_course(text)
    except FormatError:
        if resembles_course(text) or "://" in text or (link and link.course is not None):
            raise
        return {"words": text, "page": None, "path": None}
    if link is None:
        return {"words": text, "page": "course", "path": path("course", course, {"mode": mode})}
    read_mode(link.value("mode") or TIME_ATTACK)
    query = link.query if link.page == "course" else ()
    return {"words": course, "page": "course", "path": Link("course", course, query).path}
