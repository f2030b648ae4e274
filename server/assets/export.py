"""The game with no server, as files for a host that may neither compress them nor know their types.

The page holds its style sheet and a small loader, since browsers refuse either under a wrong type. The loader
fetches the scripts as one pack. Packs are zlib streams, not gzip, which some hosts notice and serve as an
encoding. Every URL is relative, and a page's path follows a `#`, so the files play from any folder.
"""

import json
import re
import zlib
from functools import cached_property
from pathlib import PurePosixPath

from server.assets.bundle import Bundle, Files
from server.assets.release import PATIENCE_MS
from server.assets.site import GAME_ZIP, PYODIDE_MODULES, STDLIB_ZIP, WASM, Bundles, Site, json_script

LOADER, OLD_BROWSER, BOOT, STYLES = "js/export-loader.js", "js/old-browser.js", "js/boot.js", "page.css"
AS_THEY_ARE = ("fonts/", "icons/", "licences/")
SCRIPTS, CODE_PAGE = "scripts", "code-page"


class Export(Site):
    def __init__(self, bundles: Bundles, public_url: str | None) -> None:
        super().__init__(bundles, PATIENCE_MS, root="./")
        self.public_url = public_url

    def files(self) -> Files:
        """The page comes last, so that it never names a file that has yet to be written."""
        files = {
            bundle.url(path, ""): content
            for bundle in (*self._served(), self.offline_page)
            for path, content in bundle.files.items()
        }
        files["sw.js"] = self.service_worker.encode()
        files["manifest.webmanifest"] = self.manifest.encode()
        files["index.html"] = self.page.encode()
        return files

    @cached_property
    def page(self) -> str:
        """Its byte order mark outranks whatever character set the host claims."""
        web = self.bundles.web.files
        styles = re.sub(r'url\("?\./', lambda start: start[0][:-2] + self._web_url(), _text(web[STYLES]))
        template = _in_place_of(web["index.html"].decode(), STYLES, f"<style>{styles}</style>")
        template = _in_place_of(_in_place_of(template, OLD_BROWSER, ""), BOOT, "")
        scripts = "".join(f"<script>{_text(web[path])}</script>\n" for path in (OLD_BROWSER, LOADER))
        page = self._with_hashed_urls(template).replace("</head>", f"{self._head()}</head>", 1)
        return "\ufeff" + page.replace("</body>", f"{scripts}</body>", 1)

    @cached_property
    def _packs(self) -> dict[str, Bundle]:
        """By the name of what is packed. Each is a bundle of its own, so an update replaces only some."""
        pyodide, stdlib, game, _, sandbox = self.bundles
        contents = {
            WASM: pyodide.files[WASM],
            STDLIB_ZIP: stdlib.files[STDLIB_ZIP],
            GAME_ZIP: game.files[GAME_ZIP],
            **sandbox.files,
        }
        modules = self._modules()
        code_page = next(name for name in modules if name.startswith(f"js/{CODE_PAGE}-"))
        packs = {name: _pack(name, each) for name, each in contents.items()}
        packs[CODE_PAGE] = _pack(CODE_PAGE, modules.pop(code_page).encode())
        on_demand = f'importPack("{packs[CODE_PAGE].url(_pack_name(CODE_PAGE), self.root)}")'  # the loader's
        modules = {name: text.replace(f'import("{code_page}")', on_demand) for name, text in modules.items()}
        return packs | {SCRIPTS: _pack(SCRIPTS, json.dumps(modules, ensure_ascii=False).encode())}

    @cached_property
    def _plain(self) -> Bundle:
        web = self.bundles.web.files
        return Bundle({path: content for path, content in web.items() if path.startswith(AS_THEY_ARE)})

    def _modules(self) -> dict[str, str]:
        """Each module by the name that it is imported under. One made in memory has no `./` of its own."""
        pyodide, web = self.bundles.pyodide, self.bundles.web
        paths = [path for path in web.files if re.fullmatch(r"js/.*\.js", path)]
        siblings = "|".join(re.escape(path.removeprefix("js/")) for path in paths)
        modules = {
            path: re.sub(rf'"\./({siblings})"', r'"js/\1"', _text(web.files[path]))
            for path in paths
            if path != OLD_BROWSER and not path.startswith("js/export-")
        }
        return modules | {
            pyodide.url(path, self.root): _text(pyodide.files[path]) for path in PYODIDE_MODULES
        }

    def _served(self) -> tuple[Bundle, ...]:
        return (self._plain, *self._packs.values())

    def _web_url(self) -> str:
        return self._plain.url("", self.root)

    def _whereabouts(self) -> dict[str, object]:
        return {"root": self.root, "exported": True, "server": None}

    def _head(self) -> str:
        link = f'<link rel="canonical" href="{self.public_url}/">\n' if self.public_url else ""
        return link + super()._head()

    def _preloads(self) -> list[str]:
        return [json_script("scripts", {"url": self._packed_at(SCRIPTS), "first": BOOT})]

    def _scripts(self, when: str) -> list[str]:
        return []  # they are all in one pack

    def _download(self, bundle: Bundle, path: str) -> dict[str, object]:
        return super()._download(bundle, path) | {"packedAt": self._packed_at(path)}

    def _packed_at(self, name: str) -> str:
        return self._packs[name].url(_pack_name(name), self.root)


def _pack(name: str, content: bytes) -> Bundle:
    return Bundle({_pack_name(name): zlib.compress(content, 9)})


def _pack_name(name: str) -> str:
    """One ending that every host serves, and none treats specially."""
    return PurePosixPath(name).stem.replace(".", "-") + ".bin"


def _text(content: bytes) -> str:
    """A script or style sheet, less the pointer to its source map, which an export leaves out."""
    return re.sub(r"(?m)^/[/*]# sourceMappingURL=.*", "", content.decode())


def _in_place_of(template: str, path: str, tag: str) -> str:
    """Replace the tag that loads `path`."""
    return re.sub(rf'<\w+ [^>]*/{re.escape(path)}"[^>]*>(</script>)?', lambda _: tag, template)
