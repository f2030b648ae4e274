"""What an operator can set. Each setting is a flag of `lockline serve` and a `LOCKLINE_*` variable."""

import math
import re
import sys
import unicodedata
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

PLAYERS_PER_ADDRESS = 300  # a school; each allowance of an address is written for this many

Port = Annotated[int, Field(ge=0, le=65535)]


def default_database() -> str:
    return str(user_data_path("lockline", appauthor=False) / "lockline.db")


def read_base_url(text: str) -> str:
    """A server's address, with any sub-path and no last slash."""
    url = _read_url(text)
    if url.query or url.fragment or not re.fullmatch(r"(/[\w.~-]+)*/?", url.path or ""):
        raise ValueError("give only scheme, host, port and a path of letters, digits and - . _ ~")
    return origin_in(text) + (url.path or "").removesuffix("/")


def origin_in(text: str) -> str:
    """The origin of an address, spelled as a browser sends it."""
    url = _read_url(text)
    port = "" if url.port == {"http": 80, "https": 443}[url.scheme] else f":{url.port}"
    return f"{url.scheme}://{url.host}{port}"


def _read_url(text: str) -> HttpUrl:
    text = unicodedata.normalize("NFKC", text).strip().strip("\ufeff")
    if not text.lower().startswith(("http://", "https://")):
        raise ValueError("write it with its scheme, as https://lockline.example")
    try:
        url = HttpUrl(text)
    except ValidationError as error:
        raise ValueError(error.errors()[0]["msg"]) from None
    if url.username or url.password or not re.fullmatch(r"[\w.:\[\]-]+", url.host or ""):
        raise ValueError("name one host in full, with no wildcard or password")
    return url


def _entries(listed: str | list[str]) -> list[str]:
    return listed.replace(",", " ").split() if isinstance(listed, str) else listed


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="LOCKLINE_", env_ignore_empty=True, str_strip_whitespace=True
    )

    host: str = "127.0.0.1"
    port: Port = 8000
    database: str = Field(default_factory=default_database, min_length=1, repr=False)
    backup_folder: Path | None = None
    no_backup: bool = False
    redis: str | None = Field(default=None, repr=False)
    workers: int = Field(default=1, ge=1)
    public_url: str | None = None
    allowed_origins: Annotated[list[str], NoDecode] = []
    trusted_proxies: Annotated[list[str], NoDecode] = []
    no_open: bool = False
    no_rate_limit: bool = False
    # With fewer than 20, one player could use up their address's allowance.
    players_per_address: int = Field(default=PLAYERS_PER_ADDRESS, ge=20, le=1_000_000)
    keep_days: int = Field(default=30, ge=1, le=36_500)
    solve_seconds: float = Field(default=20, gt=0, le=600)
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None
    log_level: Literal["debug", "info", "warning", "error"] | None = None

    def for_address(self, allowance: int) -> int:
        """One of an address's allowances, scaled to `players_per_address`."""
        return math.ceil(allowance * self.players_per_address / PLAYERS_PER_ADDRESS)

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str | None) -> str | None:
        return level and level.strip().lower()

    @field_validator("host")
    @classmethod
    def _without_brackets(cls, host: str) -> str:
        return host.strip("[]")

    @field_validator("workers")
    @classmethod
    def _one_on_windows(cls, workers: int) -> int:
        # There uvicorn gives several workers an event loop that cannot start replay or solver processes.
        if workers > 1 and sys.platform == "win32":
            raise ValueError("Windows allows only 1; for more, start several instances behind a proxy")
        return workers

    @field_validator("redis")
    @classmethod
    def _redis_url(cls, url: str | None) -> str | None:
        if url is not None and not url.startswith(("redis://", "rediss://")):
            raise ValueError("write it as redis://HOST:PORT, or rediss://HOST:PORT for TLS")
        return url

    @field_validator("public_url")
    @classmethod
    def _base_url(cls, text: str | None) -> str | None:
        return text and read_base_url(text)

    @field_validator("allowed_origins", mode="before")
    @classmethod
    def _origins(cls, listed: str | list[str]) -> list[str]:
        return [origin_in(entry) for entry in _entries(listed)]

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, listed: str | list[str]) -> list[str]:
        return [str(ip_network(entry, strict=False)) for entry in _entries(listed)]

    @model_validator(mode="after")
    def _workers_share_redis(self) -> Self:
        if self.workers > 1 and self.redis is None:
            raise ValueError(
                "several workers share rooms and rate limits through Redis: "
                "add --redis redis://HOST:PORT, or use --workers 1"
            )
        return self
