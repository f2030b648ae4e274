"""Runs inside Pyodide: imports what the game imports, then saves every loaded module as bytecode."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER

LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"

# Python imports a codec when it first meets its name, so no import statement gives these away.
CODECS = ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig", "utf_16", "utf_16_le", "utf_32")

# A .pyc begins with the magic number, flags and a hash of its source. Flag 1 says not to check the hash.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_stdlib(target: str, *modules: str) -> None:
    """The zip is stored, not deflated: Brotli does better on the whole, and nothing is inflated at start."""
    for module in (*modules, *(f"encodings.{codec}" for codec in CODECS)):
        import_module(module)
    paths = loaded_paths()
    from zipfile import ZipFile, ZipInfo  # only now, or it would count as loaded

    with ZipFile(LIBRARY) as whole, ZipFile(target, "w") as trimmed:
        for path in paths:
            code = compile(whole.read(path), path, "exec", dont_inherit=True, optimize=2)
            trimmed.writestr(ZipInfo(path + "c"), PYC_HEADER + marshal.dumps(code))


def loaded_paths() -> list[str]:
    """Built-in and frozen modules are part of the WebAssembly, and have no path in the library."""
    origins = {getattr(module.__spec__, "origin", None) or "" for module in list(sys.modules.values())}
    prefix = LIBRARY + "/"
    return sorted(origin.removeprefix(prefix) for origin in origins if origin.startswith(prefix))
