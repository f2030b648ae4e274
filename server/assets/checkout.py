"""Builds the site from a checkout, and again whenever a file in `web/` or `game_core/` changes."""

import json
import threading
from functools import cache
from pathlib import Path

from server.assets.bundle import Bundle, list_folder, read_files, zipped
from server.assets.bytecode import compiled_game, trimmed_stdlib
from server.assets.npm import OXANIUM, PYODIDE, fetch
from server.assets.site import GAME_ZIP, STDLIB_ZIP, TYPEFACE, Bundles, Site
from server.assets.workshop import CHECKOUT, workshop


class Checkout:
    def __init__(self, root: Path = CHECKOUT) -> None:
        self.root = root
        self.compressed = workshop() / "brotli"
        self._lock = threading.Lock()
        self._built: tuple[object, Site] | None = None

    def site(self) -> Site:
        with self._lock:
            web = list_folder(self.root / "web")
            game = list_folder(self.root / "game_core", "*.py")
            state = [(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in web + game]
            if self._built is None or self._built[0] != state:
                self._built = state, self._build(web, game)
            return self._built[1]

    def _build(self, web: list[Path], game: list[Path]) -> Site:
        sources = read_files(self.root, game)
        typeface = (fetch(OXANIUM) / OXANIUM.files[0]).read_bytes()
        bundles = Bundles(
            pyodide=_pyodide_bundle(),
            stdlib=_stdlib_bundle(trimmed_stdlib(sources)),
            game=Bundle({GAME_ZIP: zipped(sources | compiled_game(sources))}),  # source, for tracebacks
            web=Bundle(read_files(self.root, web) | {TYPEFACE: typeface}),
        )
        return Site(bundles, patience_ms=None)  # a reload waits for the rebuild, however long that takes


@cache
def _pyodide_bundle() -> Bundle:
    """Pyodide's lock file lists hundreds of packages. The game loads none, so only its header is kept."""
    folder = fetch(PYODIDE)
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = read_files(folder, [folder / "pyodide.mjs", *folder.glob("pyodide.asm.*")])
    return Bundle(files | {"pyodide-lock.json": json.dumps(lock).encode()})


@cache
def _stdlib_bundle(archive: Path) -> Bundle:
    return Bundle({STDLIB_ZIP: archive.read_bytes()})
