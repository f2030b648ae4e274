"""Requests about the runner's look. The page hands over what it has stored, and stores the answer."""

from typing import TypedDict

from game_core.campaign.rewards import courses_won, with_rewards
from game_core.formats.look import PRICES, Wardrobe
from game_core.saved.bests import BestRow


class Lock(TypedDict):
    medal: str
    courses: int
    won: int


class Rewards(TypedDict):
    wardrobe: Wardrobe
    new: list[str]  # what these medals have just earned
    locks: dict[str, Lock]  # what is still to earn
    assisted: list[str]  # what these medals earn only with those of assisted laps


def wearing(held: Wardrobe, part: str, choice: str, now: int) -> Wardrobe:
    return held.wearing(part, choice, now)


def merged(held: Wardrobe, other: Wardrobe) -> Wardrobe:
    return held.merged(other)


def rewards(held: Wardrobe, bests: list[BestRow], unassisted: list[BestRow]) -> Rewards:
    won, unaided = (
        courses_won((row["course"], row["medal"]) for row in rows) for rows in (bests, unassisted)
    )
    after = with_rewards(held, won)
    return {
        "wardrobe": after,
        "new": [item for item in after.earned if item not in held.earned],
        "assisted": [
            item for item, (medal, courses) in PRICES.items() if unaided[medal] < courses <= won[medal]
        ],
        "locks": {
            item: Lock(medal=medal, courses=courses, won=won[medal])
            for item, (medal, courses) in PRICES.items()
            if item not in after.earned
        },
    }
