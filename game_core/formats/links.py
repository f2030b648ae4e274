"""The game's pages, and the one reader and writer of links to them.

The server's page routes, the page's router, the search box, the editor and rooms all read links here, so a
link means the same wherever it is put. The reader only takes a link apart: each page checks its own values.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, unquote_plus, urlencode

from game_core.formats import link_parts
from game_core.formats.errors import FormatError

MAX_TEXT_LENGTH = 20_000  # characters; room for the longest course in a percent-encoded link
# The pages that people send each other. Any other of the page's screens is at `/NAME`.
PATHS = {
    "course": "/c/",
    "lap": "/r/",
    "player": "/p/",
    "event": "/e/",
    "events": "/events",
    "match": "/m/",
    "room": "/room/",
    "rooms": "/room",
    "courses": "/courses",
    "campaign": "/campaign",
    "daily": "/daily",
    "journey": "/journey",
    "versus": "/versus",
    "me": "/me",
    "editor": "/edit",
    "lab": "/lab",
    "code": "/code",
    "runner": "/runner",
    "settings": "/settings",
    "title": "/",
}
# The pages whose path goes on with a parameter, and where that ends.
PARAMS: dict[str, Callable[[str], str]] = {
    "course": lambda text: link_parts.leading_course(text, PATHS["course"]),
    "lap": link_parts.leading_id,
    "player": link_parts.leading_id,
    "event": link_parts.leading_id,
    "match": link_parts.leading_id,
    "room": link_parts.leading_room_code,
}
FREE_TEXT = {"q", "by", "source"}  # query values in which punctuation is meant
# After a path with no parameter a sentence may go on, as in `/daily.`, but not a path, as in `/daily.png`.
PATH_END = r"(?![-./_]*+[0-9A-Za-z])"
# What stands before a path in pasted text. A slash alone is no link to the title page.
HOST = r"(?<![0-9A-Za-z.:-])(?:\[[0-9A-Fa-f:]++\])?[0-9A-Za-z.:-]*+(?<!:/)(?=/[A-Za-z])"
# An export's links have the page's path after a `#`, and the folder before that may be called anything.
EXPORT_FOLDER = r"(?<![^\s/(<\"'「])([0-9A-Za-z.:\[\]-]{1,260}+)/(?!/)[^\s#]{0,300}+#(?=/)"
MAX_SLASHES = 32  # that are tried as the start of a path, so that any text is read quickly
NARROW = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}  # full-width forms to ASCII


class Link(NamedTuple):
    page: str  # the name of its screen
    param: str = ""
    query: Sequence[tuple[str, str]] = ()
    host: str = ""  # as it was written in a pasted link, with any port

    @property
    def path(self) -> str:
        path = path_of(self.page) + quote(self.param, safe="", errors="replace")
        return f"{path}?{urlencode(self.query, errors='replace')}" if self.query else path

    @property
    def course(self) -> str | None:
        """The course that a link to a race or to either editor carries, as it was typed."""
        if self.page in ("editor", "code", "versus"):
            return self.value("course") or None
        return self.param if self.page == "course" else None

    def value(self, name: str) -> str:
        return next((value for key, value in self.query if key == name), "")


def path_of(page: str) -> str:
    return PATHS.get(page, f"/{page}")


def page_at(path: str, screens: Iterable[str]) -> str | None:
    """The page that a decoded path opens."""
    for page in (*PATHS, *screens):
        start = path_of(page)
        if path[: len(start)].lower() != start:
            continue
        rest = path[len(start) :]
        if page == "course" or (PARAMS[page](rest) if page in PARAMS else re.match(PATH_END, rest)):
            return page
    return None


def read_address(address: str, screens: Iterable[str] = ()) -> Link | None:
    """The link that begins at the first slash of `address`, less any sentence that goes on after it."""
    path, *after = re.split("(?=[?&])", address[:MAX_TEXT_LENGTH].replace("&amp;", "&"), maxsplit=1)
    path, query = unquote(path), "".join(after)
    page = page_at(path, screens)
    if page is None:
        return None
    if page == "code" and len(address) > MAX_TEXT_LENGTH:  # the start of a source is another program
        raise FormatError("code_link_too_long", {"limit": MAX_TEXT_LENGTH})
    rest = re.sub(f"^{link_parts.GAP}+", "", path[len(path_of(page)) :])
    param = PARAMS[page](rest + unquote(query)) if page in PARAMS else ""
    if re.search(r"[\w#]", rest[len(param) :]):
        return Link(page, param)  # any question mark is the sentence's
    return Link(page, param, _read_query(page, query[1:]))


def find_link(text: str) -> Link | None:
    """The first link to a page in pasted text, with or without `http://` or a host."""
    text = text[:MAX_TEXT_LENGTH].translate(NARROW)
    # The second try is for a link that a mail filter or a social site has put inside one of its own.
    return _first_link(text) or _first_link(unquote(text))


def _first_link(text: str) -> Link | None:
    text = re.sub(EXPORT_FOLDER, r"\1", text)
    for host in islice(re.finditer(HOST, text), MAX_SLASHES):
        if link := read_address(text[host.end() :]):
            return link._replace(host=_host_before(text[: host.end()]))
    return None


def _host_before(text: str) -> str:
    """The host of the link that `text` breaks off in, which may be past a server's sub-path."""
    start = re.split(r"[^0-9A-Za-z.:\[\]/_~-]|//", text)[-1]
    return re.split("[_~]", start.partition("/")[0])[-1].lower()


def _read_query(page: str, text: str) -> list[tuple[str, str]]:
    query = []
    for written, value in parse_qsl(link_parts.leading_query(text), keep_blank_values=True):
        name = written.strip().lower()
        query.append((name, value if name in FREE_TEXT else link_parts.leading_value(value)))
    # An editor link's course may go on past the space at which any other value ends.
    if "course" in dict(query) and (typed := re.search("(?i)(?:^|&)course=(.*)", text, re.DOTALL)):
        others = [pair for pair in query if pair[0] != "course"]
        start = Link(page, query=[*others, ("course", "")]).path
        course = link_parts.leading_course(unquote_plus(typed[1]), start)
        return [(name, (course or value) if name == "course" else value) for name, value in query]
    return query
