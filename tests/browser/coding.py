"""What a player does on the page at /code."""

from playwright.sync_api import expect


def source(player):
    return "\n".join(player.page.locator(".cm-line").all_text_contents())


def write(player, text):
    """Replace the source, as by pasting."""
    player.page.locator(".cm-content").click()
    player.page.keyboard.press("Control+a")
    player.page.keyboard.insert_text(text)


def run(player):
    """The lap's time."""
    player.page.keyboard.press("Control+Enter")
    expect(player.page.locator("[data-time-ms]")).to_have_count(1)
    return int(player.page.locator("[data-time-ms]").get_attribute("data-time-ms"))
