"""What esbuild makes of a small page, and the licences that go with it."""

import json

import pytest

from server.assets.errors import BuildError
from server.assets.licences import npm_licences
from server.assets.npm import node_modules
from server.assets.site import PRELOADS
from server.assets.web import web_bundle

PAGE = {
    "js/boot.js": 'import "./shared.js"; import("./app.js");',
    "js/app.js": 'import "./shared.js"; window.later = () => import("./late.js");',
    "js/shared.js": 'console.log("in both");',
    "js/late.js": 'console.log("only when asked");',
    "js/old-browser.js": "",
    "js/sandbox-worker.js": "",
    "js/export-loader.js": "",
    "js/export-launcher.js": "",
    "styles/main.css": ".first { top: 0 }",
    "styles/layout.css": "",
    "styles/controls.css": ".second { top: 1px }",
    "styles/a.css": ".third { top: 2px }",
    "styles/a-part.css": ".fourth { top: 3px }",
}


def built(changes):
    sources = {path: text.encode() for path, text in (PAGE | changes).items()}
    return web_bundle(sources, node_modules(), {"safari_ios": "16.4"}).files


def test_a_start_preloads_all_that_it_needs_and_nothing_that_can_wait():
    files = built({})
    preloads = json.loads(files[PRELOADS])
    assert preloads["later"] == ["js/app.js"]
    at_start = b"".join(files[path] for path in preloads["first"] + preloads["later"])
    assert (at_start.count(b"in both"), at_start.count(b"only when asked")) == (1, 0)
    assert any(b"only when asked" in files[path] for path in files if path.endswith(".js"))
    assert "../../web/js/app.js" in json.loads(files["js/app.js.map"])["sources"]


def test_every_style_sheet_is_in_the_one_that_is_served():
    assert built({})["page.css"].startswith(b".first{top:0}.second{top:1px}.third{top:2px}.fourth{top:3px}")


def test_a_bundled_package_brings_its_licence():
    assert built({})["licences/npm.txt"] == b""
    licences = built({"js/late.js": 'import "esbuild/package.json";'})["licences/npm.txt"]
    assert (node_modules() / "esbuild/LICENSE.md").read_bytes().strip() in licences


def test_a_package_without_a_licence_file_needs_one_written_by_hand():
    uses_pyodide = {"js/late.js": 'import "pyodide/package.json";'}  # its npm package has none
    with pytest.raises(BuildError, match=r"web/licences/pyodide\.txt"):
        built(uses_pyodide)
    assert b"By hand" in built(uses_pyodide | {"licences/pyodide.txt": "By hand"})["licences/npm.txt"]


def test_a_package_that_is_only_in_the_checkouts_node_modules_is_refused(tmp_path):
    with pytest.raises(BuildError, match="imports @scope/tool, which is not among the `dependencies`"):
        npm_licences(["../../../../node_modules/@scope/tool/lib/index.js"], tmp_path)
