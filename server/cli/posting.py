"""Posts a program's lap, as the one player that this computer's user has on that server."""

import json
import os
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from filelock import FileLock
from platformdirs import user_config_path

from game_core.formats.run_file import Run
from server.errors import SetupError

TIMEOUT_SECONDS = 30
OUTCOMES = {"best": "it counts", "slower": "your faster lap counts", "late": "it came after the close"}


def post_lap(server: str, run: Run, recovery_code: str | None, name: str | None) -> str:
    """Gives a report of where the lap stands."""
    _sign_in(server, recovery_code)
    player = _call(server, "PATCH", "/me", {"name": name}) if name else _call(server, "GET", "/me")
    lap = _call(server, "POST", "/runs", run.as_json() | {"program": True})
    standing = f"rank {lap['rank']} of {lap['total']} programs" if lap["rank"] else "unranked"
    if lap["unranked"] in ("copy", "hidden"):
        standing = f"unranked ({lap['unranked']})"
    events = [
        f"\nIn the event “{event['title']}”: {OUTCOMES.get(event['outcome'], 'it does not count')}"
        for event in lap["events"]
    ]
    return f"Posted as {player['name']}, {standing}: {server}/r/{lap['id']}{''.join(events)}"


def _token_file(server: str) -> Path:
    return user_config_path("lockline", appauthor=False) / "players" / f"{quote(server, safe='')}.token"


def _sign_in(server: str, recovery_code: str | None) -> None:
    file = _token_file(server)

    def remember(player: dict[str, str]) -> None:
        with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as private:
            private.write(player["token"])

    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(file.with_suffix(".lock")):  # first runs that start together make one player
        if not file.exists():
            remember(_call(server, "POST", "/players", {}))
        if recovery_code:
            remember(_call(server, "POST", "/recover", {"code": recovery_code}))


def _call(server: str, method: str, route: str, body: object = None) -> Any:
    file = _token_file(server)
    content = None if body is None else json.dumps(body).encode()
    request = Request(f"{server}/api{route}", content, {"Content-Type": "application/json"}, method=method)
    if file.exists():
        request.add_unredirected_header("Authorization", f"Bearer {file.read_text().strip()}")
    try:
        with urlopen(request, timeout=TIMEOUT_SECONDS) as reply:
            return json.load(reply)
    except HTTPError as refusal:
        raise SetupError(f"Not posted. {server} says: {_reason(refusal, file)}") from None
    except (OSError, HTTPException) as error:
        raise SetupError(
            f"Not posted. {server} cannot be reached: {getattr(error, 'reason', error)}"
        ) from None
    except ValueError:
        raise SetupError(f"Not posted. {server} is not the address of a Lockline server.") from None


def _reason(refusal: HTTPError, token_file: Path) -> str:
    try:
        fault = json.load(refusal)
        detail, code = fault["detail"], fault["code"]
    except (ValueError, LookupError, TypeError):
        return f"HTTP {refusal.code}, {refusal.reason}"
    if code != "token_unknown":
        return str(detail)
    token_file.unlink(missing_ok=True)
    return f"{detail} That player is now forgotten here. Post again as a new one, or with --recovery-code."
