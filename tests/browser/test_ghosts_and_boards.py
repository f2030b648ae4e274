"""What the panels beside a course say when laps are beaten, missing or out of reach."""

from playwright.sync_api import expect

from game_core.formats.times import write_time
from game_core.sim.buttons import ACCELERATE
from tests.browser.laps import lap, late_start, post_rival


def ghosts(player):
    """Apart from the medal runner, which joins whenever the course has been solved."""
    return player.page.locator(".ghosts li").filter(has_not_text=" runner")


def test_every_chosen_ghost_is_listed_with_its_time_or_its_trouble_and_can_be_dropped(player, api):
    digits = "55645"
    slow, slow_ms = late_start(digits, 30)
    rival, beaten = post_rival(api, "Aoi", slow)
    headers = {"Authorization": f"Bearer {rival['token']}"}
    api.post("/runs", json=late_start(digits, 20)[0].as_json(), headers=headers).raise_for_status()
    twin, _ = post_rival(api, "Aoi", late_start(digits, 40)[0])
    _, elsewhere = post_rival(api, "Ren", lap("555645")[0])

    player.page.route(f"**/api/runs/{beaten['id']}", lambda route: route.abort())
    player.open(f"/c/{digits}?ghost={beaten['id']}&ghost=missing&ghost={elsewhere['id']}", "ready")
    player.reads("A ghost could not be loaded")
    player.unfold().click("Next medal")
    expect(ghosts(player)).to_contain_text(["trying again", "no such lap", "another course"])

    player.page.unroute(f"**/api/runs/{beaten['id']}")
    expect(ghosts(player).first).to_contain_text(write_time(slow_ms))
    expect(ghosts(player).first).to_contain_text("Gap")
    tagged = player.page.locator(".board .player-name[translate=no]").all_text_contents()
    assert len(set(tagged)) == 2
    expect(ghosts(player).first).to_contain_text(tagged[0])

    api.delete("/me", headers={"Authorization": f"Bearer {twin['token']}"}).raise_for_status()
    player.run_lap(lap(digits)[0].inputs)
    player.details()
    player.reads("-0.500 against Aoi")
    player.reads("time gained, up to 0.500")
    player.reads("Rank 1 of 2")
    for left in (3, 2, 1, 0):
        ghosts(player).first.get_by_role("button").click()
        expect(ghosts(player)).to_have_count(left)
    assert player.page.url.endswith(f"/c/{digits}")
    expect(player.control("Your best")).to_have_attribute("aria-pressed", "false")


def test_a_board_says_what_failed_and_tries_again_by_itself(player, api):
    digits = "55465"
    for ticks in range(1, 12):
        post_rival(api, f"Rival {ticks}", late_start(digits, ticks)[0])
    board = "**/api/leaderboard*"
    player.page.route(board, lambda route: route.abort())
    player.open(f"/c/{digits}", "ready").reads("The board did not load")
    player.page.unroute(board)
    player.reads("Rival 10")

    player.page.route(board, lambda route: route.fulfill(status=502, body="Bad gateway"))
    player.click("Next page")
    player.reads("Page 2 did not load")
    player.page.unroute(board)
    player.reads("Rival 11")
    expect(player.page.locator(".board-failure")).to_have_count(0)

    player.click("Watch Rival 11")
    player.sees("watching")
    player.click("Back")
    player.reads("2 / 2")
    player.unfold().click("Record")
    expect(ghosts(player)).to_contain_text([write_time(late_start(digits, 1)[1])])


def test_the_review_and_the_laps_link_are_there_after_practice_and_after_a_replay(player, api):
    digits = "55655"
    rival, _ = post_rival(api, "Author", late_start(digits, 60)[0])
    for author, title in ((api.post("/players", json={}).json(), "First title"), (rival, "Quay run")):
        headers = {"Authorization": f"Bearer {author['token']}"}
        shared = api.post("/courses", json={"course": digits, "title": title}, headers=headers).json()
    player.open(f"/c/{digits}", "ready").reads("First title")
    player.open(shared["url"], "ready").reads("Quay run")
    player.unfold().click("Next medal")
    player.run_lap(late_start(digits, 30)[0].inputs)
    time_ms = player.run_lap(lap(digits)[0].inputs)
    player.posted()
    player.click("Copy lap link")
    link = player.clipboard()
    player.details()

    def sees_the_same_results():
        assert player.result() == time_ms
        player.reads("New best -0.500")
        player.reads("-0.500 against your previous best")
        player.page.evaluate("navigator.clipboard.writeText('')")
        player.click("Copy lap link")
        assert player.clipboard() == link

    player.click("Practise")
    player.click("1 ↱ Right")
    player.count_down(2)
    player.drive([(4, 300)])
    player.sees("practised")
    player.click("Back")
    sees_the_same_results()

    player.click("Practise")
    player.click("1 ↱ Right")
    player.count_down(2)
    player.page.go_back()
    sees_the_same_results()

    player.click("Watch Author")
    player.sees("watching")
    player.reads("Quay run")
    for offered in ("Play", "Pause"):
        player.page.keyboard.press("Space")
        expect(player.control(offered)).to_be_visible()
    player.click("Back")
    sees_the_same_results()

    player.click("Back")
    player.click("Back")
    player.click("Watch Author")
    player.sees("watching")
    player.click("Back")
    player.sees("ready")

    player.click("Practise")
    player.click("1 ↱ Right")
    player.sees("countdown")
    player.page.reload()
    player.sees("ready")
    player.page.go_back()
    player.reads("First title")


def test_a_best_that_was_deleted_on_another_device_is_no_longer_compared_with(player, api):
    def delete_elsewhere():
        api.delete("/me", headers={"Authorization": f"Bearer {player.stored('player')['token']}"})

    fast, slow = lap("556455")[0], late_start("556455", 30)[0]
    player.open("/c/556455", "ready").run_lap(fast.inputs)
    player.posted()
    player.run_lap(slow.inputs)
    player.reads("+0.500 to your best")
    player.posted()
    delete_elsewhere()
    player.run_lap(slow.inputs)
    player.reads("Your data was deleted on another device")
    expect(player.page.locator(".verdict span")).to_have_text("Finished")
    player.details()
    expect(player.page.locator(".coaching")).not_to_contain_text("Your best")

    player.run_lap(slow.inputs)
    player.reads("Your first lap here")
    player.posted()
    player.click("Back")
    player.click("Laser Run")
    player.sees("ready")
    delete_elsewhere()
    player.click("Time Attack")
    expect(player.page.locator(".bests")).to_have_count(0)


def test_the_chart_of_a_lap_that_fell_behind_and_then_won_says_time_gained(player, api):
    digits = "555555555"
    lifted, lifted_ms = lap(digits, lambda race: 0 if 100 < race.tick < 200 else ACCELERATE)
    late, late_ms = late_start(digits, 6)
    _, receipt = post_rival(api, "Aoi", lifted)
    player.open(f"/c/{digits}?ghost={receipt['id']}", "ready").unfold().click("Next medal")
    expect(ghosts(player).first).to_contain_text(write_time(lifted_ms))
    assert player.run_lap(late.inputs) == late_ms < lifted_ms
    player.details()
    player.reads("time gained")
