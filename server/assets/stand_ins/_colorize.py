"""Stands in for the terminal colours of tracebacks, the slowest module that Pyodide imports at start."""


class _NoColours:
    @property
    def traceback(self) -> "_NoColours":
        return self

    def __getattr__(self, _part: str) -> str:
        return ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _NoColours:
    return _NoColours()
