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

from server.assets.errors import run_tool
from server.assets.npm import PYODIDE, fetch
from server.assets.workshop import digest, made_once, workshop

IN_PYODIDE = Path(__file__).with_name("in_pyodide")


def trimmed_stdlib(sources: Iterable[bytes]) -> Path:
    """A zip of bytecode with all that Pyodide and `sources` need. It is rebuilt when their imports change."""
    modules = sorted({module for source in sources for module in stdlib_imports(source)})
    recipe = [path.read_bytes() for path in sorted(IN_PYODIDE.glob("*.*"))]

    def trim(target: Path) -> None:
        script = IN_PYODIDE / "run.mjs"
        run_tool("node", script, fetch(PYODIDE), target, *modules, needs="Node.js 20 or later")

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
