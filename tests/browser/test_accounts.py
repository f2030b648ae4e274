"""A player over time: on two devices, on a shared computer, offline, hidden, deleted and lost."""

from contextlib import closing

from playwright.sync_api import expect

from game_core.campaign.cups import CLASSIC_CUPS
from game_core.formats.times import write_time
from harness.raw_sql import execute
from harness.services import wait_for
from server.services.hosting import moderation
from server.store.database import Database
from tests.browser.laps import lap, late_start, post_rival


def as_player(player):
    return {"Authorization": f"Bearer {player['token']}"}


def with_code(api, name, run):
    """A player who raced on another device, and their recovery code."""
    player, _ = post_rival(api, name, run)
    return player, api.post("/me/recovery-code", headers=as_player(player)).json()["code"]


def enter_code(player, code):
    player.click("Use a recovery code")
    player.page.get_by_label("Your code").fill(code)
    player.click("Recover")


def come_back(player):
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def board(api, digits):
    entries = api.get("/leaderboard", params={"course": digits}).json()["entries"]
    return [(entry["name"], entry["time_ms"]) for entry in entries]


def run_sql(site, statement):
    with closing(Database(str(site.database))) as db, db.write() as tx:
        execute(tx, statement)


def test_a_rename_and_then_a_deletion_reach_the_other_device(player, api):
    elsewhere, code = with_code(api, "Aoi", late_start("5645", 9)[0])
    enter_code(player.open("/me", "player"), code)
    player.reads("Welcome back, Aoi")
    api.patch("/me", json={"name": "Ren"}, headers=as_player(elsewhere))
    come_back(player)
    expect(player.page.locator("h1")).to_have_text("Ren")

    player.open("/c/5645", "ready")
    player.context.set_offline(True)
    player.run_lap(lap("5645")[0].inputs)
    player.reads("Your lap is kept")
    api.delete("/me", headers=as_player(elsewhere))
    player.context.set_offline(False)
    player.reads("Your data was deleted on another device")
    assert wait_for(lambda: player.stored("player"))["name"] != "Ren"
    assert elsewhere["id"] not in player.page.evaluate("JSON.stringify(localStorage)")
    player.run_lap(late_start("5645", 30)[0].inputs)
    player.posted()
    assert board(api, "5645") == [(player.stored("player")["name"], late_start("5645", 30)[1])]


def test_a_server_that_lost_a_lap_or_the_whole_player_is_sent_the_bests_again(player, api, site):
    run, time_ms = lap("5465")
    player.open("/c/5465", "ready").run_lap(run.inputs)
    player.posted()
    me = player.stored("player")
    the_lap = "DELETE FROM boards WHERE course = '5465'"
    for loss in (the_lap, the_lap, f"DELETE FROM players WHERE id = '{me['id']}'"):
        run_sql(site, loss)
        come_back(player)
        wait_for(lambda: player.page.evaluate("true") and board(api, "5465") == [(me["name"], time_ms)])
    player.reads("your bests are being sent again")
    assert player.best("time-attack/1/5465")["time_ms"] == time_ms


def test_a_lost_recovery_reply_is_made_good_and_the_campaign_then_works_offline(player, api):
    course = CLASSIC_CUPS[0].courses[1].text
    run, time_ms = late_start(course, 7)
    elsewhere, code = with_code(api, "Mio", run)
    guest_ms = player.open("/c/54455", "ready").run_lap(lap("54455")[0].inputs)
    player.posted()
    guest = player.stored("player")
    player.page.route("**/api/recover", lambda route: (route.fetch(), route.abort()))
    enter_code(player.open("/me", "player"), code)
    player.reads("The server cannot be reached")

    player.open(f"/p/{guest['id']}", "player").reads("This is you")
    expect(player.page.locator("h1")).to_have_text("Mio")
    assert player.stored("player")["id"] == elsewhere["id"]
    wait_for(lambda: player.best(f"time-attack/1/{course}"))

    player.page.route("**/api/**", lambda route: route.abort())
    player.open("/campaign", "campaign").reads(write_time(time_ms))
    player.open("/me", "player").reads("the records that this device holds")
    player.reads(write_time(guest_ms))
    player.open(f"/c/{course}", "ready").reads(write_time(time_ms))


def test_two_people_share_a_computer_and_keep_their_own_laps(player, api):
    _, other_code = with_code(api, "Second", lap("5644")[0])
    player.page.route("**/api/runs", lambda route: route.abort())
    time_ms = player.open("/c/5466", "ready").run_lap(lap("5466")[0].inputs)
    first = wait_for(lambda: player.stored("player"))
    player.open("/me", "player").click("Get a recovery code")
    player.click("Make my code")
    player.click("Copy")
    code = player.page.evaluate("navigator.clipboard.readText()")
    player.click("Close")

    player.click("Use a recovery code")
    player.reads(f"{first['name']} will be signed out and keeps their own laps")
    player.click("Close")
    enter_code(player, other_code)
    player.reads("Welcome back, Second")
    player.page.unroute("**/api/runs")
    expect(player.page.locator(".course-card")).to_have_count(1)
    assert player.best("time-attack/1/5466") is None
    second = player.stored("player")

    other_tab = player.context.new_page()
    other_tab.goto("/me")
    expect(other_tab.locator("h1")).to_have_text("Second")
    other_tab.evaluate("frameClock.freeze()")
    player.click("Sign out")
    player.click("Sign out now")
    player.sees("title")
    expect(other_tab.get_by_text("No laps on any board yet")).to_be_visible()
    other_tab.close()
    wait_for(lambda: player.page.evaluate("true") and api.get("/me", headers=as_player(second)).is_error)
    assert (player.best("time-attack/1/5644"), board(api, "5466")) == (None, [])
    player.click("More")
    player.click("Your medals and records")
    enter_code(player, code)
    player.reads("rank 1")
    assert board(api, "5466") == [(first["name"], time_ms)]


def test_open_tabs_give_the_next_player_nothing_of_the_one_who_signed_out(player, api):
    course = CLASSIC_CUPS[0].courses[2].text
    run, time_ms = late_start(course, 11)
    _, code = with_code(api, "Leaver", run)
    enter_code(player.open("/me", "player"), code)
    player.reads("Welcome back, Leaver")
    leaver = player.stored("player")
    campaign = player.new_tab().open("/campaign", "campaign")
    campaign.reads(write_time(time_ms))
    room = player.new_tab().open("/room", "rooms")
    room.click("Make a room")
    room.reads("Leaver")
    racing = player.new_tab().open(f"/c/{course}", "ready")
    racing.pick_ghost("Leaver")
    racing.page.route("**/api/leaderboard*", lambda route: route.abort())
    held = []
    racing.page.route("**/api/runs", lambda route: held.append(route))
    waiting = f"players/{leaver['id']}/outbox/1"
    racing.page.evaluate(
        "([key, run]) => localStorage.setItem(key, JSON.stringify(run))",
        [f"lockline.1.{waiting}", late_start(course, 12)[0].as_json()],
    )
    come_back(racing)
    wait_for(lambda: racing.page.evaluate("true") and held)

    player.click("Sign out")
    player.click("Sign out now")
    wait_for(lambda: player.page.evaluate("true") and api.get("/me", headers=as_player(leaver)).is_error)
    guest = wait_for(lambda: player.stored("player"))
    with racing.page.expect_request("**/api/me/bests"):
        held[0].continue_()
    assert player.stored(waiting)
    racing.click("Race the ghost of Leaver")
    assert player.best(f"time-attack/1/{course}") is None
    expect(campaign.page.get_by_text(write_time(time_ms))).to_have_count(0)
    expect(room.page.locator(".room-roster [aria-current]")).to_contain_text(guest["name"])


def test_a_hidden_player_sees_their_times_and_can_delete_everything_with_drafts(player, api, site):
    run, time_ms = lap("5446")
    hidden, code = with_code(api, "Rude", run)
    with closing(Database(str(site.database))) as db:
        moderation.set_hidden(db, "player", hidden["id"], True)
    enter_code(player.open("/me", "player"), code)
    player.reads("A moderator has hidden your name")
    player.reads(write_time(time_ms))
    with player.page.expect_download():
        player.click("Export my data")
    player.page.evaluate("""localStorage.setItem("lockline.1.draft.1", '{"digits": "55", "edited": 1}')""")
    player.click("Delete my data")
    player.page.get_by_label("Delete my editor drafts too (1)").check()
    player.click("Delete everything")
    player.sees("title")
    assert api.get("/me", headers=as_player(hidden)).json()["values"] == {"deleted": True}
    assert player.stored("draft.1") is None
    assert hidden["id"] not in player.page.evaluate("JSON.stringify(localStorage)")


def test_the_cookie_brings_back_whoever_played_last_and_never_one_who_signed_out(player, api):
    def back_after_a_week():
        token = wait_for(lambda: player.stored("player"))["token"]
        wait_for(lambda: [cookie["value"] for cookie in player.context.cookies()] == [token])
        player.page.goto("/healthz")
        player.page.evaluate("localStorage.clear()")
        player.open("/me", "player")
        return wait_for(lambda: player.stored("player"))["id"]

    guest, _ = post_rival(api, "Before cookies", lap("56546")[0])
    player.page.goto("/healthz")
    player.page.evaluate("guest => localStorage['lockline.1.player'] = JSON.stringify(guest)", guest)
    player.open("/me", "player")
    assert back_after_a_week() == guest["id"]
    assert wait_for(lambda: player.best("time-attack/1/56546"))["time_ms"] == lap("56546")[1]

    owner, code = with_code(api, "Aoi", lap("56547")[0])
    enter_code(player, code)
    player.reads("Welcome back, Aoi")
    assert back_after_a_week() == owner["id"]

    player.context.route("**/api/**", lambda route: route.abort())
    player.click("Sign out")
    player.click("Sign out now")
    player.sees("title")
    player.page.goto("/healthz")
    player.context.unroute("**/api/**")
    player.open("/", "title")
    assert back_after_a_week() != owner["id"]


def test_an_app_installed_on_ios_offers_the_way_across(player, api):
    _, code = with_code(api, "Safari", lap("5664")[0])
    player.context.add_init_script("navigator.standalone = true")
    player.open("/", "title").reads("Played in Safari before?")
    player.page.get_by_label("enter it here").fill(code)
    player.click("Recover")
    player.reads("Welcome back, Safari")
