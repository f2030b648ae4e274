"""The files of the sandbox in which the page runs drivers. Only the driver editor downloads them."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from server.assets.bundle import Bundle, Files, zipped
from server.assets.bytecode import Compiler

WORKER = "js/sandbox-worker.js"  # as esbuild writes it, with Pyodide's scripts inside
ONLY_IN_SANDBOX = tuple(f"game_core/driver/{name}.py" for name in ("failures", "reporting", "running"))
GAME_IN_SANDBOX = tuple(
    f"game_core/{name}" for name in ("__", "driver", "formats", "lab", "play", "sim", "words")
)
# What a driver can import, besides what Python has built in. docs/bots.md lists them.
MODULES = (
    *("bisect", "collections", "contextlib", "copy", "dataclasses", "datetime", "decimal", "enum"),
    *("fractions", "functools", "heapq", "json", "numbers", "operator", "pprint", "queue", "random"),
    *("re", "statistics", "string", "struct", "textwrap", "traceback", "typing", "__future__"),
)
IMPORTED_LATE = ("annotationlib", "_strptime", "warnings", "weakref")  # by those, inside functions

FRAME_SCRIPT = Path(__file__).with_name("sandbox_frame.js").read_text(encoding="utf-8")
# A frame that is made from text is under its page's policy as well as its own, so both allow this.
FRAME_SCRIPT_HASH = f"'sha256-{b64encode(sha256(FRAME_SCRIPT.encode()).digest()).decode()}'"
FRAME_POLICY = f"default-src 'none'; script-src {FRAME_SCRIPT_HASH} 'wasm-unsafe-eval'; worker-src blob:"
FRAME = (
    f'<!doctype html><meta http-equiv="Content-Security-Policy" content="{FRAME_POLICY}">'
    f"<script>{FRAME_SCRIPT}</script>"
)


def sandbox_bundle(worker: bytes, compiler: Compiler, sources: Files, modules: Files) -> Bundle:
    """`screens/code/sandbox.js` knows each file by the word after `sandbox-`."""
    library = compiler.trimmed_stdlib(_needed(sources), *MODULES, *IMPORTED_LATE)
    return Bundle(
        {
            "sandbox-frame.txt": FRAME.encode(),
            "sandbox-script.txt": worker,
            "sandbox-library.zip": library.read_bytes(),
            "sandbox-game.zip": zipped(_needed(modules)),
        }
    )


def _needed(game: Files) -> Files:
    return {path: content for path, content in game.items() if path.startswith(GAME_IN_SANDBOX)}
