"""A site that is built once and written to a folder. A wheel carries one, so it needs no Node or network."""

from pathlib import Path
from tempfile import TemporaryDirectory

from server.assets.bundle import Bundle, Files, list_folder, read_files, unzipped, write_files, zipped
from server.assets.checkout import Checkout
from server.assets.compression import precompress
from server.assets.errors import BuildError, run_tool
from server.assets.site import GAME_ZIP, Bundles, Site

PACKAGED = Path(__file__).with_name("built")  # where a wheel has its release
PATIENCE_MS = 3000  # how long a page that is stored for offline play waits for the server's newer one


class Release:
    def __init__(self) -> None:
        self.compressed = PACKAGED / "brotli"
        folders = (PACKAGED / name for name in Bundles._fields)
        bundles = Bundles(*(Bundle(read_files(each, list_folder(each))) for each in folders))
        self._site = Site(bundles, PATIENCE_MS)

    def site(self) -> Site:
        return self._site


def build_release(folder: Path, py_compile: str | None = None) -> None:
    """Write this checkout's site to `folder`.

    `py_compile` names pyodide-build's command, to have that compile `game_core`.
    """
    checkout = Checkout()
    bundles = checkout.site().bundles
    game = unzipped(bundles.game.files[GAME_ZIP])
    if broken := [path for path in game if path.endswith(".py")]:
        raise BuildError(f"{broken[0]} has a syntax error.")
    if py_compile:
        sources = read_files(checkout.root, list_folder(checkout.root / "game_core", "*.py"))
        bytecode = _py_compiled(sources, py_compile, _magic_numbers(game))
        bundles = bundles._replace(game=Bundle({GAME_ZIP: zipped(bytecode)}))
    for name, bundle in bundles._asdict().items():
        write_files(folder / name, bundle.files)
    write_files(folder / "brotli", read_files(checkout.compressed, precompress(bundles, checkout.compressed)))


def _py_compiled(sources: Files, command: str, magic_numbers: set[bytes]) -> dict[str, bytes]:
    """`pyodide py-compile` compiles for whichever Python it runs on, so check the result."""
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, GAME_ZIP)
        archive.write_bytes(zipped(sources))
        run_tool(command, "py-compile", archive, needs="pyodide-build", PYTHONNODEBUGRANGES="1")
        bytecode = unzipped(archive.read_bytes())  # it overwrites its input
    if _magic_numbers(bytecode) != magic_numbers:
        raise BuildError(f"`{command}` made bytecode that Pyodide cannot run. Install it on Python 3.14.")
    return bytecode


def _magic_numbers(bytecode: Files) -> set[bytes]:
    return {content[:4] for content in bytecode.values()}  # a .pyc opens with its version's
