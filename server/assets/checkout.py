"""Builds the site from a checkout, and again whenever its page, `game_core` or npm packages change."""

import json
import threading
from functools import cache
from pathlib import Path

from server.assets.bundle import Bundle, list_folder, read_files, zipped
from server.assets.bytecode import Compiler, read_stand_ins
from server.assets.cache import CHECKOUT, cache_folder
from server.assets.npm import PACKAGE_FILES, node_modules
from server.assets.sandbox import ONLY_IN_SANDBOX, WORKER, sandbox_bundle
from server.assets.site import GAME_ZIP, STDLIB_ZIP, Bundles, Site
from server.assets.web import web_bundle


class Checkout:
    def __init__(self, root: Path = CHECKOUT) -> None:
        self.root = root
        self.compressed = cache_folder() / "brotli"
        self._lock = threading.Lock()
        self._built: tuple[object, Site] | None = None

    def site(self) -> Site:
        with self._lock:
            web = list_folder(self.root / "web")
            game = list_folder(self.root / "game_core", "*.py")
            words = list_folder(self.root / "game_core/words", "*.ftl")
            watched = [*web, *game, *words, *(self.root / name for name in PACKAGE_FILES)]
            state = [(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in watched]
            if self._built is None or self._built[0] != state:
                self._built = state, self._build(web, game, words)
            return self._built[1]

    def _build(self, web: list[Path], game: list[Path], words: list[Path]) -> Site:
        packages = node_modules(self.root)
        oldest_browsers = json.loads((self.root / "package.json").read_bytes())["oldestBrowsers"]
        compiler = Compiler(packages / "pyodide", read_stand_ins())
        sources = read_files(self.root, game)
        page = read_files(self.root / "web", web) | read_files(self.root / "game_core", words)
        bytecode = compiler.compiled(sources)
        broken = {path: sources[path] for path in sources if path + "c" not in bytecode}
        for_play = {path: sources[path] for path in sources if not path.startswith(ONLY_IN_SANDBOX)}
        modules = bytecode | broken  # so that the page reports a syntax error
        built = dict(web_bundle(page, packages, oldest_browsers).files)
        worker = built.pop(WORKER)
        bundles = Bundles(
            pyodide=_pyodide_bundle(packages / "pyodide"),
            stdlib=Bundle({STDLIB_ZIP: compiler.trimmed_stdlib(for_play).read_bytes()}),
            game=Bundle(
                {
                    GAME_ZIP: zipped(
                        {path: modules[path] for path in modules if path.removesuffix("c") in for_play}
                    )
                }
            ),
            web=Bundle(built),
            sandbox=sandbox_bundle(worker, compiler, sources, modules),
        )
        return Site(bundles, patience_ms=None)  # a reload waits for the rebuild, however long that takes


@cache
def _pyodide_bundle(folder: Path) -> Bundle:
    """Pyodide's lock file lists hundreds of packages. The game loads none, so only its header is kept."""
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = read_files(
        folder, [folder / "pyodide.mjs", folder / "pyodide.asm.mjs", folder / "pyodide.asm.wasm"]
    )
    return Bundle(files | {"pyodide-lock.json": json.dumps(lock).encode()})
