"""Compiles Python ahead of time: `game_core`, and as much of the standard library as it needs.

Stock Pyodide downloads the whole library as source and compiles about 150 modules at every start, which is
most of its start-up time. Bytecode has to come from the Python that will run it, so the work is done by
Pyodide itself, under Node.
"""

from pathlib import Path

from server.assets.bundle import Files, list_folder, read_files, unzipped, zipped
from server.assets.errors import run_tool
from server.assets.imports import stdlib_imports
from server.assets.npm import NODE, PYODIDE, fetch
from server.assets.workshop import digest, made_once, workshop

IN_PYODIDE = Path(__file__).with_name("in_pyodide")
STAND_INS = Path(__file__).with_name("stand_ins")  # small modules that take the place of costly, unused ones


def trimmed_stdlib(game: Files) -> Path:
    """A zip of bytecode with all that Pyodide and `game` need. It is rebuilt when their imports change."""
    modules = sorted({module for source in game.values() for module in stdlib_imports(source)})

    def trim(target: Path) -> None:
        stock = unzipped((fetch(PYODIDE) / "python_stdlib.zip").read_bytes())
        kept = {path: source for path, source in stock.items() if not path.startswith("asyncio/")}
        whole = target.with_name("whole.zip")
        whole.write_bytes(zipped(kept | read_files(STAND_INS, list_folder(STAND_INS, "*.py"))))
        _in_pyodide(whole, "trim_library", whole, target, *modules)

    return made_once(_named_after(modules), trim)


def compiled_game(game: Files) -> dict[str, bytes]:
    """A .pyc for each module of `game`."""
    archive = zipped(game)

    def compile_all(target: Path) -> None:
        source = target.with_name("source.zip")
        source.write_bytes(archive)
        library = trimmed_stdlib({"compiler.py": (IN_PYODIDE / "compiler.py").read_bytes()})  # starts quickly
        _in_pyodide(library, "compile_files", source, target, *game)

    return unzipped(made_once(_named_after(digest(archive)), compile_all).read_bytes())


def _in_pyodide(library: Path, function: str, *arguments: str | Path) -> None:
    run_tool("node", IN_PYODIDE / "run.mjs", fetch(PYODIDE), library, function, *arguments, needs=NODE)


def _named_after(inputs: object) -> Path:
    tools = [IN_PYODIDE / "run.mjs", IN_PYODIDE / "compiler.py", *list_folder(STAND_INS, "*.py")]
    recipe = (PYODIDE, [path.read_bytes() for path in tools], inputs)
    return workshop() / "bytecode" / f"{digest(repr(recipe).encode())}.zip"
