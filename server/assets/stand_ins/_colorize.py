"""Stands in for the colours of `traceback`, which take longer to import than any other standard module."""


class NoColour:
    def __getattr__(self, name: str) -> str:
        return ""


class Theme:
    traceback = NoColour()


def can_colorize(file: object = None) -> bool:
    return False


def get_theme(force_color: bool = False, force_no_color: bool = False) -> Theme:
    return Theme()
