"""A language is one file."""

import re

from playwright.sync_api import expect

from harness.services import wait_for
from tests.browser.player import Player


def test_a_new_catalogue_is_matched_listed_and_names_guests(copy, request, browser):
    english = (copy / "game_core/words/en.ftl").read_text(encoding="utf-8")
    changes = {
        "language-name": "Français",
        "title-campaign": "Campagne",
        "campaign-course-first-light": "Première lueur",
        "guest-name": "Invité { $number }",
    }
    french = re.sub(rf"(?m)^({'|'.join(changes)}) = .*", lambda key: f"{key[1]} = {changes[key[1]]}", english)
    (copy / "game_core/words/fr.ftl").write_text(french, encoding="utf-8")

    player = Player(browser, request.getfixturevalue("copy_server").url, locale="fr-CA")
    with player.context:
        player.open("/", "title")
        expect(player.page.locator("html")).to_have_attribute("lang", "fr")
        wait_for(lambda: player.stored("player"))
        assert player.stored("player")["name"].startswith("Invité ")
        player.click("Campagne")
        player.page.get_by_text("Classic cups").click()
        player.reads("Première lueur")
        player.open("/settings", "settings")
        player.click("日本語")
        expect(player.page.locator("html")).to_have_attribute("lang", "ja")
        player.click("Français")
        expect(player.page.locator("html")).to_have_attribute("lang", "fr")
    assert player.faults == []
