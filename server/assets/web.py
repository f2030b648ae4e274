"""Turns `web/` into what is served: scripts and styles go through esbuild, the rest stays as written."""

import json
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from server.assets.bundle import Bundle, Files, list_folder, read_files, unzipped, write_files, zipped
from server.assets.cache import build_if_missing, cache_path
from server.assets.errors import run_tool
from server.assets.licences import npm_licences
from server.assets.site import PRELOADS, SCREENS

HERE = Path(__file__).parent
RECIPE = ("esbuild.mjs", "web.py", "licences.py")  # an edit to one of these builds again
BUNDLED = ("js/", "styles/", "words/")
# The other style sheets follow by name, and override these.
FIRST_STYLES = ("styles/main.css", "styles/layout.css", "styles/controls.css")
ESBUILD_NAMES = {"safari_ios": "ios"}  # where its name for a browser is not MDN's


def web_bundle(sources: Files, node_modules: Path, oldest_browsers: dict[str, str]) -> Bundle:
    """`sources` are the files of `web/`, and the catalogues under `words/`."""
    targets = [ESBUILD_NAMES.get(name, name) + version for name, version in oldest_browsers.items()]
    recipe = read_files(HERE, [HERE / name for name in RECIPE])
    target = cache_path("web", Bundle(sources).version, node_modules.parent.name, targets, recipe)
    build_if_missing(target, lambda draft: draft.write_bytes(zipped(_build(sources, node_modules, targets))))
    return Bundle(unzipped(target.read_bytes()))


def _build(sources: Files, node_modules: Path, targets: list[str]) -> Files:
    """The work is done beside `node_modules`, so that imports find the locked packages."""
    with TemporaryDirectory(dir=node_modules.parent) as scratch:
        folder = Path(scratch)
        write_files(folder / "web", {**sources, "page.css": _every_style_sheet(sources)})
        write_files(folder, read_files(HERE, [HERE / "esbuild.mjs"]))
        run_tool("node", "esbuild.mjs", *targets, cwd=folder)
        meta = json.loads((folder / "meta.json").read_bytes())
        return {
            **{path: content for path, content in sources.items() if not path.startswith(BUNDLED)},
            **read_files(folder / "out", list_folder(folder / "out")),
            "licences/npm.txt": npm_licences(meta["inputs"], folder).encode(),
            PRELOADS: json.dumps(_preloads(meta["outputs"])).encode(),
            SCREENS: json.dumps(sorted(file.stem for file in folder.glob("web/js/screens/*.js"))).encode(),
        }


def _every_style_sheet(sources: Files) -> bytes:
    sheets = {path for path in sources if path.startswith("styles/") and path.endswith(".css")}
    others = sorted(sheets - set(FIRST_STYLES), key=lambda path: PurePosixPath(path).with_suffix(""))
    return "".join(f'@import "./{path}";\n' for path in (*FIRST_STYLES, *others)).encode()


def _preloads(outputs: dict[str, Any]) -> dict[str, list[str]]:
    """The loading screen's scripts come first, and the game's while Python starts."""
    first = _needed_by("out/js/boot.js", outputs)
    return {
        "first": first,
        "later": [path for path in _needed_by("out/js/app.js", outputs) if path not in first],
    }


def _needed_by(entry: str, outputs: dict[str, Any]) -> list[str]:
    """An entry and the chunks that it imports, which leaves out what only an `import()` reaches."""
    found = [entry]
    for path in found:  # grows as it is walked
        imported = (each["path"] for each in outputs[path]["imports"] if each["kind"] == "import-statement")
        found.extend(chunk for chunk in imported if chunk not in found)
    return [path.removeprefix("out/") for path in found]
