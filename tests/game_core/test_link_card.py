"""The card that a link carries for its loading screen."""

from game_core.campaign.cups import TOUR
from game_core.courses.link_card import with_card
from game_core.formats.lap_link import write_lap
from game_core.formats.links import Link, find_link
from game_core.formats.run_file import Run


def test_a_card_has_the_length_the_time_the_campaign_id_and_the_shape():
    assert with_card(Link("course", "5")).path == "/c/5?card=1---UzUUU0"
    assert with_card(Link("course", TOUR[0].text)).value("card").startswith("27-24.837-causeway-")
    lap = Link("lap", write_lap(Run(1, "laser-run", "5555", ((4, 242),))), [("scenery", "orbit")])
    query = dict(with_card(lap).query)
    assert (query["scenery"], query["mode"], query["card"][:9]) == ("orbit", "laser-run", "4-4.020--")


def test_a_card_is_replaced_and_stays_shorter_than_the_longest_course():
    link = with_card(Link("course", "19" * 128, [("card", "false")]))
    assert with_card(link) == link
    assert len(link.value("card")) == len("256---") + 2 * 86


def test_a_link_with_a_card_is_read_whole_from_a_sentence():
    for course in TOUR:
        link = with_card(Link("course", course.text))
        assert find_link(f"Try https://play.example/game/#{link.path}. It is short!").path == link.path


def test_other_links_have_none():
    for link in (Link("lab"), Link("lap", "abcdefghijkl")):
        assert with_card(link) == link
