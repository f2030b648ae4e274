"""One version of the whole game: its bundles, and the page that names them.

The page is the only thing that is ever fetched afresh. It lists every other URL, so whichever version of the
page a browser has, it gets that version of everything else.
"""

import json
import posixpath
import re
from functools import cached_property
from typing import NamedTuple

from server.assets.bundle import Bundle, Files

WEB_PREFIX = "/static/web/"  # how index.html and the manifest write the URLs of web/
ENTRY_SCRIPT = re.compile(r'<script[^>]* src="/static/(web/[^"]+)"')
STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^";()=]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


class Bundles(NamedTuple):
    pyodide: Bundle
    stdlib: Bundle
    game: Bundle
    web: Bundle


class Site:
    def __init__(self, bundles: Bundles) -> None:
        self.bundles = bundles

    @cached_property
    def page(self) -> str:
        template = self.bundles.web.files["web/index.html"].decode()
        return self._with_hashed_urls(template).replace("</head>", f"{self._head(template)}</head>", 1)

    @cached_property
    def manifest(self) -> str:
        return self._with_hashed_urls(self.bundles.web.files["web/manifest.json"].decode())

    def _with_hashed_urls(self, text: str) -> str:
        return text.replace(WEB_PREFIX, self.bundles.web.url("web/"))

    def _head(self, template: str) -> str:
        """Preloads, so that modules do not wait on each other's imports, and the runtime's list."""
        pyodide, _, _, web = self.bundles
        modules = [web.url(path) for path in static_imports(web.files, ENTRY_SCRIPT.findall(template))]
        modules += [pyodide.url("pyodide.mjs"), pyodide.url("pyodide.asm.mjs")]
        tags = [f'<link rel="modulepreload" href="{url}">' for url in modules]
        tags.append(f'<script type="application/json" id="runtime">{json.dumps(self._runtime())}</script>')
        return "\n".join(tags) + "\n"

    def _runtime(self) -> dict[str, object]:
        """What web/js/runtime.js downloads. Sizes are before compression, which is what a page can count."""
        pyodide, stdlib, game, _ = self.bundles

        def download(bundle: Bundle, path: str) -> dict[str, object]:
            return {"url": bundle.url(path), "bytes": len(bundle.files[path])}

        return {
            "indexURL": pyodide.url(""),
            "lock": json.loads(pyodide.files["pyodide-lock.json"]),
            "wasm": download(pyodide, "pyodide.asm.wasm"),
            "stdlib": download(stdlib, "stdlib.zip"),
            "game": download(game, "game_core.zip"),
        }


def static_imports(files: Files, entries: list[str]) -> list[str]:
    """The modules that `entries` need before they can run. One missed here is merely fetched later."""
    found = [path for path in entries if path in files]
    for path in found:  # grows as it is walked
        for specifier in STATIC_IMPORT.findall(files[path].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), specifier))
            if imported in files and imported not in found:
                found.append(imported)
    return found
