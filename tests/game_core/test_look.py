import re

import pytest

from game_core.campaign.cups import TOUR
from game_core.campaign.rewards import courses_won, with_rewards
from game_core.formats.look import CHOICES, DEFAULT_LOOK, PRICES, read_wardrobe
from scripts.generate import OUTPUT

NEW = read_wardrobe(None)


@pytest.mark.parametrize(
    "stored",
    [
        7,
        [],
        {"look": 3, "earned": "trail/ember", "chosen_at": "1"},
        {"look": {"hair": [], "hat": "x", "trail": "ember"}},
    ],
)
def test_what_is_damaged_or_not_earned_reads_as_the_default(stored):
    assert read_wardrobe(stored) == (DEFAULT_LOOK, 0, [])


def test_a_course_counts_once_for_its_best_medal_and_only_in_the_campaign():
    first, second = TOUR[1].text, TOUR[2].text
    won = courses_won(
        [(first, "gold"), (first, "bronze"), (second, "bronze"), ("5", "ace"), (TOUR[3].text, None)]
    )
    assert won == {"bronze": 2, "silver": 1, "gold": 1, "ace": 0}


def test_a_reward_is_locked_until_earned_and_then_kept():
    assert NEW.wearing("trail", "ember", 5) == NEW
    earned = with_rewards(NEW, courses_won([(TOUR[1].text, "bronze")]))
    assert earned.earned == ["trail/ember"]
    assert with_rewards(earned, courses_won([])).wearing("trail", "ember", 5).look["trail"] == "ember"
    assert with_rewards(NEW, courses_won((course.text, "ace") for course in TOUR)).earned == sorted(PRICES)


def test_a_new_choice_beats_one_from_a_clock_that_was_ahead():
    ahead = NEW.wearing("hair", "bob", 9_000)
    assert ahead.merged(ahead.wearing("hair", "bun", 1_000)).look["hair"] == "bun"


def test_a_guest_does_not_redress_a_player_whose_look_has_yet_to_arrive():
    here = NEW.joined_by(NEW.wearing("hair", "bob", 9_000))
    assert here.look["hair"] == "bob"
    assert NEW.wearing("hair", "bun", 1_000).merged(here).look["hair"] == "bun"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_choice_has_a_name_and_art(language):
    art = "".join(path.read_text(encoding="utf-8") for path in (OUTPUT.parent / "painter/art").iterdir())
    words = (OUTPUT.parents[2] / f"game_core/words/{language}.ftl").read_text(encoding="utf-8")
    for part, choices in CHOICES.items():
        kind = "colour" if part in ("top", "shorts", "trim", "hair_colour") else part
        for choice in choices:
            assert f"\nlook-{kind}-{choice} = " in words
            assert re.search(rf"\b{choice}: ", art)
