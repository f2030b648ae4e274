"""One version of the whole game: its bundles, and the page that names them.

The page is the only thing that is ever fetched afresh. It lists every other URL, so whichever version of the
page a browser has, it gets that version of everything else.
"""

import json
from functools import cached_property
from typing import NamedTuple

from server.assets.bundle import Bundle

STDLIB_ZIP, GAME_ZIP = "stdlib.zip", "game_core.zip"
WASM, PYODIDE_MODULES = "pyodide.asm.wasm", ("pyodide.mjs", "pyodide.asm.mjs")
TYPEFACE = "fonts/oxanium-latin-wght-normal.woff2"
ICON = "icons/icon-192.png"
PRELOADS = "preloads.json"  # lists the scripts that every start needs
SCREENS = "screens.json"  # lists the modules of web/js/screens
NOT_FOR_PLAY = (
    "licences/",
    "icons/icon-512.png",
    "js/export-",
    "index.html",  # these four are templates
    "launcher.html",
    "manifest.json",
    "service-worker.js",
    "pyodide-lock.json",
    PRELOADS,
    SCREENS,
)
# These are stored for offline play only once a page has asked for them.
ON_DEMAND = ("js/clip-dialog-", "js/qr-code-", "js/laser-programs-", "js/code-page-", "code-page", "sandbox-")

WEB_PREFIX = "/static/web/"  # how index.html and the manifest write the URLs of the web bundle


def needed_for_play(path: str) -> bool:
    """Other files are served, but are neither stored for offline play nor compressed ahead of time."""
    return not path.startswith(NOT_FOR_PLAY) and not path.endswith(".map")


class Bundles(NamedTuple):
    pyodide: Bundle
    stdlib: Bundle
    game: Bundle
    web: Bundle
    sandbox: Bundle


class Site:
    def __init__(self, bundles: Bundles, patience_ms: int | None, root: str = "/") -> None:
        """With `patience_ms` None, a browser falls back on its stored page only if the server is away.

        `root` is how every URL begins, up to and with a slash.
        """
        self.root = root
        self.bundles = bundles
        self.patience_ms = patience_ms

    @cached_property
    def page(self) -> str:
        template = self.bundles.web.files["index.html"].decode()
        return self._with_hashed_urls(template).replace("</head>", f"{self._head()}</head>", 1)

    @cached_property
    def manifest(self) -> str:
        template = self.bundles.web.files["manifest.json"].decode()
        return self._with_hashed_urls(template).replace("{{root}}", self.root)

    @cached_property
    def offline_page(self) -> Bundle:
        """The page under a hashed URL of its own, so that the service worker stores this version's."""
        return Bundle({"index.html": self.page.encode()})

    @cached_property
    def service_worker(self) -> str:
        """Its text changes whenever any file does, which is how a browser learns of an update."""
        needed = [
            (each.url(path, self.root), path)
            for each in self._served()
            for path in each.digests
            if needed_for_play(path)
        ]
        page = self.offline_page.url("index.html", self.root)
        version = {
            "page": page,
            "exported": self._whereabouts()["exported"],
            "files": [page, *(url for url, path in needed if not path.startswith(ON_DEMAND))],
            "onDemand": [url for url, path in needed if path.startswith(ON_DEMAND)],
            "patienceMs": self.patience_ms,
        }
        script = self.bundles.web.files["service-worker.js"].decode()
        return script.replace('"{{version}}"', json.dumps(json.dumps(version)))

    def _served(self) -> tuple[Bundle, ...]:
        return self.bundles

    def _whereabouts(self) -> dict[str, object]:
        """What `hosting/site.js` reads."""
        return {"root": self.root, "exported": False, "server": self.root.removesuffix("/")}

    def _web_url(self) -> str:
        return self.bundles.web.url("", self.root)

    def _with_hashed_urls(self, text: str) -> str:
        return text.replace(WEB_PREFIX, self._web_url())

    def _head(self) -> str:
        tags = [
            *self._preloads(),
            f'<link rel="manifest" href="{self.root}manifest.webmanifest">',
            f'<link rel="icon" href="{self._web_url()}icons/icon.svg">',
            f'<link rel="apple-touch-icon" href="{self._web_url()}{ICON}">',
            json_script("site", self._whereabouts()),
            json_script("runtime", self._runtime()),
        ]
        return "\n".join(tags) + "\n"

    def _preloads(self) -> list[str]:
        """So that modules do not wait on each other's imports."""
        modules = self._scripts("first") + [
            self.bundles.pyodide.url(path, self.root) for path in PYODIDE_MODULES
        ]
        return [f'<link rel="modulepreload" href="{url}">' for url in modules]

    def _scripts(self, when: str) -> list[str]:
        web = self.bundles.web
        return [web.url(path, self.root) for path in json.loads(web.files[PRELOADS])[when]]

    def _runtime(self) -> dict[str, object]:
        """What `engine/runtime.js` downloads."""
        pyodide, stdlib, game, _, sandbox = self.bundles
        return {
            "version": "".join(bundle.version for bundle in self.bundles),
            "scripts": self._scripts("later"),
            "indexURL": pyodide.url("", self.root),
            "lock": json.loads(pyodide.files["pyodide-lock.json"]),
            "wasm": self._download(pyodide, WASM),
            "stdlib": self._download(stdlib, STDLIB_ZIP),
            "game": self._download(game, GAME_ZIP),
            "sandbox": {
                path.split("-")[1].split(".")[0]: self._download(sandbox, path) for path in sandbox.files
            },
        }

    def _download(self, bundle: Bundle, path: str) -> dict[str, object]:
        """The size is before compression, as a page counts it."""
        return {"url": bundle.url(path, self.root), "bytes": len(bundle.files[path])}


def json_script(name: str, value: object) -> str:
    text = json.dumps(value).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'
