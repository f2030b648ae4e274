"""A browser that is too old is told so, and which ones will do."""

import json

from harness.services import ROOT


def test_an_old_browser_is_told_the_oldest_versions_and_downloads_no_runtime(player):
    requested = []
    player.page.on("request", lambda request: requested.append(request.url))
    player.page.add_init_script("delete window.OffscreenCanvas")  # as in Safari 16.3
    message = player.open("/c/5555", "error").page.locator("#screen").inner_text()
    assert "too old" in message
    assert "Loading" not in message
    assert not [url for url in requested if url.endswith(".wasm")]

    oldest = json.loads((ROOT / "package.json").read_bytes())["oldestBrowsers"]
    for browser in ("safari", "chrome", "firefox"):
        version = f"{browser.title()} {oldest[browser]}"
        assert message.count(version) == 2, "once in each language"
        assert version in (ROOT / "README.md").read_text(encoding="utf-8")
