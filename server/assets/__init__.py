"""Everything that the browser downloads: the page, its modules, Pyodide and `game_core`.

A checkout builds these as they are asked for, so an edit shows on reload. A wheel carries them ready-made.
"""

from server.assets.errors import BuildError
from server.assets.serving import Assets, prepare

__all__ = ["Assets", "BuildError", "prepare"]
