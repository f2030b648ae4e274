"""A site that is built once and written to a folder. A wheel carries one, so it needs no Node or network."""

from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from server.assets.bundle import Bundle, list_folder, read_files, unzipped, write_files, zipped
from server.assets.checkout import Checkout
from server.assets.compression import precompress
from server.assets.errors import BuildError, run_tool
from server.assets.site import GAME_ZIP, STDLIB_ZIP, Bundles, Site

PACKAGED = Path(__file__).with_name("built")  # where a wheel has its release
PATIENCE_MS = 3000  # how long a page that is stored for offline play waits for the server's newer one


class Release:
    def __init__(self, folder: Path = PACKAGED) -> None:
        self.folder = folder
        self.compressed = folder / "brotli"

    def site(self) -> Site:
        return self._site

    @cached_property
    def _site(self) -> Site:
        folders = (self.folder / name for name in Bundles._fields)
        bundles = Bundles(*(Bundle(read_files(folder, list_folder(folder))) for folder in folders))
        return Site(bundles, PATIENCE_MS)


def build_release(folder: Path, py_compile: str | None = None) -> None:
    """Write this checkout's site to `folder`. `py_compile` names pyodide-build's command, if wanted."""
    checkout = Checkout()
    bundles = checkout.site().bundles
    if py_compile:
        bundles = bundles._replace(game=_compiled_game(bundles, py_compile))
    for name, bundle in bundles._asdict().items():
        write_files(folder / name, bundle.files)
    write_files(folder / "brotli", read_files(checkout.compressed, precompress(bundles, checkout.compressed)))


def _compiled_game(bundles: Bundles, command: str) -> Bundle:
    """`pyodide py-compile` compiles for whichever Python it runs on, so check the result."""
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, GAME_ZIP)
        archive.write_bytes(bundles.game.files[GAME_ZIP])
        run_tool(command, "py-compile", archive, needs="pyodide-build")  # overwrites its input
        compiled = unzipped(archive.read_bytes())
    if _bytecode_versions(compiled) != _bytecode_versions(unzipped(bundles.stdlib.files[STDLIB_ZIP])):
        raise BuildError(f"`{command}` made bytecode that Pyodide cannot run. Install it on Python 3.14.")
    return Bundle({GAME_ZIP: zipped(compiled)})


def _bytecode_versions(files: dict[str, bytes]) -> set[bytes]:
    return {content[:4] for content in files.values()}  # a .pyc opens with its magic number
