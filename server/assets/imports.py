"""Reads off which standard modules a file imports, without running it."""

import ast
import sys
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec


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
