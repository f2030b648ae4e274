"""Cuts Python's standard library down to what the game imports, and compiles it ahead of time.

Stock Pyodide downloads the whole library as source and compiles about 150 modules at every start, which is
most of its start-up time. Bytecode has to come from the Python that will run it, so the work is done by
Pyodide itself, under Node: see `in_pyodide/`.
"""

import ast
import sys
from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from server.assets.bundle import list_folder, read_files, unzipped, zipped
from server.assets.errors import run_tool
from server.assets.npm import NODE, PYODIDE, fetch
from server.assets.workshop import digest, made_once, workshop

TRIM = Path(__file__).with_name("in_pyodide") / "trim.mjs"
STAND_INS = Path(__file__).with_name("stand_ins")  # small modules that take the place of costly, unused ones


def trimmed_stdlib(sources: Iterable[bytes]) -> Path:
    """A zip of bytecode with all that Pyodide and `sources` need. It is rebuilt when their imports change."""
    modules = sorted({module for source in sources for module in stdlib_imports(source)})
    stand_ins = read_files(STAND_INS, list_folder(STAND_INS, "*.py"))
    recipe = [stand_ins, TRIM.read_bytes(), TRIM.with_suffix(".py").read_bytes()]

    def trim(target: Path) -> None:
        pyodide = fetch(PYODIDE)
        stock = unzipped((pyodide / "python_stdlib.zip").read_bytes())
        kept = {path: source for path, source in stock.items() if not path.startswith("asyncio/")}
        target.write_bytes(zipped(kept | stand_ins))
        run_tool("node", TRIM, pyodide, target, *modules, needs=NODE)

    return made_once(workshop() / "stdlib" / f"{digest(repr((PYODIDE, recipe, modules)).encode())}.zip", trim)


@lru_cache(maxsize=1024)
def stdlib_imports(source: bytes) -> frozenset[str]:
    """The standard modules that `source` imports anywhere, inside functions too."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return frozenset()  # a half-made edit: the page reports it, with its file and line
    return frozenset(name for node in ast.walk(tree) for name in _modules_named(node))


def _modules_named(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names if _is_standard(alias.name))
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level and _is_standard(node.module):
        yield node.module
        spec = find_spec(node.module)
        if spec and spec.submodule_search_locations:  # `from urllib import parse` names a module too
            yield from filter(find_spec, (f"{node.module}.{alias.name}" for alias in node.names))


def _is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names
