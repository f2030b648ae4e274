"""Choosing a runner, earning a trail, and where the look then shows."""

from playwright.sync_api import expect

from game_core.campaign.cups import CUPS, shipped_solution
from harness.services import wait_for

WORN = "() => lockline.painter.surface.kit.look"


def option(player, item):
    return player.page.locator(f'[data-key="{item}"]')


def is_put(response):
    return response.url.endswith("/me/wardrobe") and response.request.method == "PUT"


def test_a_look_is_chosen_offline_earns_a_trail_and_shows_to_others_and_on_another_device(new_player):
    ann, other = new_player(), new_player()
    course = CUPS[0].courses[1].text
    solution = shipped_solution(course, "time-attack")
    page = ann.open("/runner", "runner").page
    page.wait_for_function("() => localStorage['lockline.1.player']", polling=100)
    ann.context.set_offline(True)
    option(ann, "build/lean").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    option(ann, "hair/curls").click()
    option(ann, "trail/ember").click()
    expect(option(ann, "trail/ember")).to_contain_text("Bronze courses: 0 of 1")
    look = page.evaluate(WORN)
    assert (look["build"], look["hair"], look["trail"]) == ("slight", "curls", "comet")
    with page.expect_response(is_put):
        ann.context.set_offline(False)

    ann.open(f"/c/{course}?mode=time-attack", "ready")
    with page.expect_response(lambda response: response.url.endswith("/api/runs")) as posted:
        assert ann.run_lap(solution.run.inputs) == solution.time_ms
        ann.reads("Earned for your runner: Ember")
    run_id = posted.value.json()["id"]
    ann.open("/runner", "runner")
    with page.expect_response(
        lambda response: is_put(response) and response.json()["look"]["trail"] == "ember"
    ):
        option(ann, "trail/ember").click()
    look["trail"] = "ember"

    assert other.open(f"/r/{run_id}", "watching").page.evaluate(WORN) == look
    other.page.keyboard.press("Enter")
    other.sees("countdown")
    assert other.page.evaluate(WORN)["hair"] == "ponytail"
    assert other.page.evaluate("lockline.painter.surface.ghostKits[0].look") == look

    other.page.evaluate(
        "player => localStorage['lockline.1.player'] = JSON.stringify(player)", ann.stored("player")
    )
    other.open("/runner", "runner")
    expect(option(other, "trail/ember")).to_have_attribute("aria-pressed", "true")
    assert other.page.evaluate(WORN) == look


def test_a_look_that_was_chosen_just_before_leaving_is_sent(player, api):
    player.open("/runner", "runner")
    headers = {"Authorization": f"Bearer {wait_for(lambda: player.stored('player'))['token']}"}
    player.page.wait_for_load_state("networkidle")
    option(player, "hair/curls").click()
    player.page.goto("about:blank")
    wait_for(lambda: api.get("/me/wardrobe", headers=headers).json()["look"]["hair"] == "curls")
