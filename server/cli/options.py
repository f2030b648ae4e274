"""Turns flags and `LOCKLINE_*` variables into settings. A flag wins over its variable."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from server.errors import SetupError

if TYPE_CHECKING:
    from server.settings import Settings

DatabaseOption = Annotated[
    str | None,
    Option(
        help="A SQLite file, or postgresql://USER:PASSWORD@HOST/NAME.",
        show_default="a file in your data folder",
        envvar="LOCKLINE_DATABASE",
    ),
]


def read_settings(flags: dict[str, Any]) -> "Settings":
    from pydantic import ValidationError

    from server.settings import Settings

    try:
        return Settings(
            **{name: value for name, value in flags.items() if value is not None and value is not False}
        )
    except ValidationError as error:
        problem = error.errors()[0]
        names = [
            f"--{name}".replace("_", "-") + f" (LOCKLINE_{name}): ".upper() for name in problem["loc"][:1]
        ]
        raise SetupError("".join(names) + problem["msg"].removeprefix("Value error, ")) from None


def read_url(option: str, text: str | None) -> str | None:
    from server.settings import read_base_url

    try:
        return None if text is None else read_base_url(text)
    except ValueError as error:
        raise SetupError(f"{option}: {error}") from None


def database_location(flag: str | None) -> str:
    from server.settings import default_database

    return default_database() if flag is None else flag
