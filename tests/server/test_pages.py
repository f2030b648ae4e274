import json
import re
from html import unescape
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from game_core.campaign.cups import TOUR
from game_core.formats.links import PARAMS, PATHS
from tests.server.laps import TWISTY, lap
from tests.server.visitors import refusal

PLAIN_PAGES = [path for page, path in PATHS.items() if page not in PARAMS]
HOSTILE = '"><script>夜</script> \\1 &amp;'


def preview(site, url, status=200):
    reply = site.get(url, headers={"Accept": "text/html"})
    assert (reply.status_code, "<body" in reply.text) == (status, True)
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"<>]*)">', reply.text)
    return {name: unescape(content) for name, content in tags}


def picture(site, url):
    reply = site.get(url)
    assert reply.headers["content-type"] == "image/png"
    return Image.open(BytesIO(reply.content))


@pytest.mark.parametrize(
    "path", [*PLAIN_PAGES, "/room/ABCD", "/c/55 77", "/c/５５-７７/", "/c/5577.?mode=laser-run"]
)
def test_every_page_is_served(any_site, path):
    assert preview(any_site, path)["site_name"] == "Lockline"
    assert any_site.head(path).status_code == 200


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/c/505", 422),
        ("/c/", 422),
        ("/c/5?mode=x", 422),
        ("/c/5?rules=x", 422),
        ("/r/%00", 404),
        ("/p/x", 404),
        ("/x", 404),
        ("/daily.png", 404),
        ("/c/55,77", 422),
    ],
)
def test_a_bad_link_still_gets_the_page(site, path, status):
    assert preview(site, path, status)["title"] == "Lockline"


def test_a_course_link_unfurls_with_its_title_and_record_as_text(site):
    author = site.player("葵")
    shared = author.share("5555", HOSTILE)
    author.run(lap())
    tags = preview(site, shared["url"])
    assert (tags["title"], tags["url"]) == (f"{HOSTILE} by 葵", shared["url"])
    assert "4.020" in tags["description"]
    assert preview(site, "/c/5555")["title"] == "Course 5555"
    assert preview(site, f"/c/1111?t={shared['id']}")["title"] == "Course 1111"


def test_a_lap_link_unfurls_with_its_time_and_a_picture_of_its_course(site):
    player = site.player("葵")
    player.share("5555", "直線")
    tags = preview(site, f"/r/{player.run(lap())['id']}")
    assert (tags["title"], "直線" in tags["description"]) == ("4.020 by 葵", True)
    assert picture(site, tags["image"]).size == (int(tags["image:width"]), int(tags["image:height"]))


@pytest.mark.parametrize("ending", [".", ")", "。やってみて"])
def test_the_end_of_a_sentence_changes_no_page_or_preview(site, ending):
    player = site.player("葵")
    titled = player.share("5555", "直線")
    paths = [titled["url"], f"/r/{player.run(lap())['id']}", f"/p/{player.id}", "/c/5555?mode=laser-run"]
    for path in [*paths, "/room/K7M2QX", *PLAIN_PAGES[:-1]]:
        assert preview(site, path + ending) == preview(site, path)
        assert site.get(path + ending).status_code == 200  # chat apps do not ask for HTML by name


def test_a_picture_draws_its_own_course(any_site):
    straight, twisty = (
        picture(any_site, preview(any_site, f"/c/{course}")["image"]) for course in ("5", TWISTY)
    )
    middle_of_map = (900, 200)
    assert min(straight.getpixel(middle_of_map)) > 200
    assert max(straight.getpixel((1000, 200))) < 160
    assert ImageChops.difference(straight, twisty).crop((680, 0, 1200, 500)).getextrema()[1][1] > 200
    assert refusal(any_site.get("/pictures/c/505.png")) == (422, "course_character")


def test_a_picture_shows_the_pieces_and_the_links_scenery(any_site):
    plain, barred, icy = (
        picture(any_site, preview(any_site, path)["image"])
        for path in ("/c/555", "/c/55xc5", "/c/555?scenery=glacier")
    )
    middle_of_map, low_sky = (900, 272), (1150, 380)
    assert plain.getpixel(middle_of_map)[2] > 200 > barred.getpixel(middle_of_map)[2]
    assert icy.getpixel(low_sky)[1] > plain.getpixel(low_sky)[1] + 30


def test_a_campaign_courses_picture_has_its_cups_scenery_unless_another_is_named(any_site):
    bare, own, other = (
        picture(any_site, preview(any_site, f"/c/{TOUR[1].text}{query}")["image"]).tobytes()
        for query in ("", f"?scenery={TOUR[1].scenery}", "?scenery=orbit")
    )
    assert bare == own != other


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/nothing", "/docs", "/sw.js"])
def test_every_reply_carries_the_security_headers(any_site, path):
    headers = any_site.get(path).headers
    scripts = r"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-[\w+/=]+';"
    assert re.match(scripts, headers["content-security-policy"])
    assert "unsafe-inline" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_the_api_reference_needs_no_other_host(any_site):
    urls = re.findall(r'(?:src|href)="([^"]+)"', any_site.get("/docs").text)
    assert len(urls) == 3
    assert all(url.startswith("docs/") and any_site.get(f"/{url}").is_success for url in urls)


def linked_course(site, url):
    return json.loads(re.search(r'id="linked-course">([^<]*)</script>', site.get(url).text)[1])


def test_the_loading_screen_is_given_the_course_and_the_time_that_the_link_challenges(site):
    author, friend = site.player("葵"), site.player("Bo")
    shared = author.share("5555", HOSTILE)
    assert linked_course(site, shared["url"])["to_beat"] is None
    author.run(lap())
    slower = friend.run(lap(late=60))["id"]
    course = linked_course(site, shared["url"])
    assert (course["title"], course["author"], course["length"]) == (HOSTILE, "葵", 4)
    assert course["to_beat"] == {"name": "葵", "time": "4.020"}
    for url in (f"/r/{slower}", f"/c/5555?ghost={slower}"):
        assert linked_course(site, url)["to_beat"] == {"name": "Bo", "time": "5.020"}
    assert linked_course(site, f"/c/5555?mode=laser-run&ghost={slower}")["to_beat"] is None
    site.sql("UPDATE runs SET hidden = true WHERE id = :id", id=slower)
    assert linked_course(site, f"/c/5555?ghost={slower}")["to_beat"]["name"] == "葵"
    unraced = linked_course(site, f"/c/{TOUR[0].text}")
    assert (unraced["campaign_id"], unraced["to_beat"]) == (TOUR[0].id, {"name": None, "time": "24.837"})


def test_only_a_player_on_localhost_is_told_the_servers_address_on_the_network(any_site, monkeypatch):
    assert "network-origin" not in any_site.get("/").text
    monkeypatch.setattr("server.routes.pages.network_origins", lambda *_: ["http://lockline.test:80"])
    assert '<meta name="network-origin" content="http://lockline.test:80">' in any_site.get("/").text
    assert "network-origin" not in any_site.get("/", headers={"Host": "school.example"}).text
