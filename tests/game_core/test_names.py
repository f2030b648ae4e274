import pytest

from game_core.formats.names import name_tags


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Aoi", "Aoi"),
        ("Aoi", "A\u200doi\ufe0f"),
        ("Aoi", "Aoi\u3164"),
        ("Aoi", "\u0410\u043e\u0456"),  # Cyrillic
        ("Aoi", "A\u03bfi"),  # Greek
        ("Aoi", "Ａ０ｌ"),
        ("Aoi", "Aoi #AAAA"),
        ("Tom", "Torn"),
        ("カナ", "力ナ"),
        ("The fastest runner A", "The fastest runner B"),
    ],
)
def test_names_that_look_alike_are_tagged_and_others_are_not(name, twin):
    names = {"AAAAaaaa": name, "BBBBbbbb": twin, "CCCCcccc": "Somebody"}
    assert name_tags(names) == {"AAAAaaaa": "#AAAA", "BBBBbbbb": "#BBBB"}


def test_different_names_have_no_tags():
    names = ["Ann", "Ben", "さくら", "山田花", "Cobalt Heron 42", "Amber Fox 7"]
    assert name_tags({str(number): name for number, name in enumerate(names)}) == {}


def test_tags_grow_until_they_look_different():
    assert set(name_tags({"abcIxx": "Aoi", "abclyy": "Aoi"}).values()) == {"#abcIx", "#abcly"}


def test_a_stored_name_with_nothing_to_see_gets_a_tag():
    assert name_tags({"AAAAaaaa": "\U0001d159"}) == {"AAAAaaaa": "#AAAA"}
