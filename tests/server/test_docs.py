"""The manual says what the server does."""

import re
import shutil
import subprocess

import pytest

from harness.services import ROOT
from server.cli import moderate
from server.services.limits import rate_limits
from server.settings import Settings


def manual(*pages):
    return "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in pages)


def test_the_api_pages_list_exactly_the_routes(any_site):
    served = {"api.md": set(), "live-races.md": set()}
    for path, methods in any_site.read("/openapi.json")["paths"].items():
        for method, route in methods.items():
            page = "live-races.md" if "rooms" in route.get("tags", ()) else "api.md"
            served[page].add(f"{method.upper()} {path}")
    for page, routes in served.items():
        assert set(re.findall(r"^\| `([A-Z]+ /[^`?]+)", manual(page), re.MULTILINE)) == routes


def test_the_hosting_page_has_every_setting_verdict_and_rate_limit(lockline):
    hosting = manual("hosting.md")
    usage = re.sub(r"\x1b\[[\d;]*m", "", lockline("serve", "--help").out)
    for flag in (f"--{name}".replace("_", "-") for name in Settings.model_fields):
        assert (f"`{flag}`" in hosting, flag[:12] in usage) == (True, True), flag
    for command in moderate.app.registered_commands:
        assert f"| `{command.name or command.callback.__name__}" in hosting
    for limit in vars(rate_limits).values():
        if isinstance(limit, rate_limits.Limit):
            row = rf"\| {limit.name}[^|]*\| ?{limit.per_player or ''} \| {limit.per_address} \|"
            assert re.search(row, hosting), limit


@pytest.mark.skipif(not (shutil.which("sh") and shutil.which("openssl")), reason="it needs sh and openssl")
def test_the_command_in_compose_yaml_keeps_its_first_password(tmp_path):
    command = re.search(r"^#   (.*openssl.*)", (ROOT / "compose.yaml").read_text(), re.MULTILINE)[1]
    kept = set()
    for _ in range(2):
        subprocess.run(["sh", "-c", command], cwd=tmp_path, check=True)
        kept.add((tmp_path / ".env").read_text())
    (settings,) = kept
    assert re.fullmatch(r"LOCKLINE_DOMAIN=play.example\nPOSTGRES_PASSWORD=[0-9a-f]{32}\n", settings)
