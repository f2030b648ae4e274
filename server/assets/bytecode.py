"""Compiles Python ahead of time: `game_core`, and as much of the standard library as it needs.

Stock Pyodide downloads the whole library as source and compiles about 150 modules at every start, which is
most of its start-up time. Bytecode has to come from the Python that will run it, so the work is done by
Pyodide itself, under Node.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from server.assets.bundle import Bundle, Files, list_folder, read_files, unzipped, zipped
from server.assets.cache import build_if_missing, cache_path, digest
from server.assets.errors import run_tool
from server.assets.imports import stdlib_imports

HERE = Path(__file__).parent
IN_PYODIDE = HERE / "in_pyodide"
STAND_INS = HERE / "stand_ins"  # small modules that take the place of costly, unused ones


def read_stand_ins() -> Files:
    return read_files(STAND_INS, list_folder(STAND_INS, "*.py"))


class Compiler:
    def __init__(self, pyodide: Path, stand_ins: Files) -> None:
        """`pyodide` is the folder of its npm package."""
        self._pyodide = pyodide
        self._stand_ins = stand_ins
        tools = read_files(HERE, [IN_PYODIDE / "run.mjs", IN_PYODIDE / "compiler.py", HERE / "imports.py"])
        self._recipe = digest(
            repr(((pyodide / "package.json").read_bytes(), tools, self._stand_ins)).encode()
        )

    def trimmed_stdlib(self, game: Files, *more: str) -> Path:
        """A zip of bytecode with what Pyodide and `game` need, and `more`. It changes with their imports."""
        modules = [*self._imported_by(game), *more]

        def trim(target: Path) -> None:
            stock = unzipped((self._pyodide / "python_stdlib.zip").read_bytes())
            whole = target.with_name("whole.zip")
            whole.write_bytes(zipped(stock | dict(self._stand_ins)))
            self._run(whole, "trim_library", whole, target, *modules)

        return build_if_missing(cache_path("stdlib", self._recipe, modules), trim)

    def compiled(self, game: Files) -> dict[str, bytes]:
        """A .pyc for each module of `game` that has no syntax error. Only new and edited ones cost time."""
        cached = {path: cache_path("bytecode", self._recipe, path, digest(game[path])) for path in game}
        if missing := {path: game[path] for path in game if not cached[path].exists()}:
            for path, bytecode in self._compile(missing).items():
                _keep(cached[path.removesuffix("c")], bytecode)
        return {path + "c": file.read_bytes() for path, file in cached.items() if file.exists()}

    def _imported_by(self, game: Files) -> list[str]:
        def find(target: Path) -> None:
            modules = {module for source in game.values() for module in stdlib_imports(source)}
            target.write_text(json.dumps(sorted(modules)))

        found = build_if_missing(cache_path("imports", self._recipe, Bundle(game).version), find)
        return list(json.loads(found.read_bytes()))

    def _compile(self, sources: Files) -> dict[str, bytes]:
        library = self.trimmed_stdlib(read_files(HERE, [IN_PYODIDE / "compiler.py"]))  # starts quickly
        with TemporaryDirectory() as scratch:
            source, output = Path(scratch, "source.zip"), Path(scratch, "output.zip")
            source.write_bytes(zipped(sources))
            self._run(library, "compile_files", source, output, *sources)
            return unzipped(output.read_bytes())

    def _run(self, library: Path, function: str, *arguments: str | Path) -> None:
        run_tool("node", IN_PYODIDE / "run.mjs", self._pyodide, library, function, *arguments)


def _keep(target: Path, content: bytes) -> None:
    build_if_missing(target, lambda draft: draft.write_bytes(content))
