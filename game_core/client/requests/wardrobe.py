"""Requests about the runner's look. The page hands over what it has stored, and stores the answer."""

from typing import TypedDict

from game_core.campaign.rewards import courses_won, with_rewards
from game_core.client.requests.bests import BestRow
from game_core.formats.look import PRICES, Wardrobe, read_wardrobe


class Lock(TypedDict):
    medal: str
    courses: int
    won: int


class Rewards(TypedDict):
    wardrobe: Wardrobe
    new: list[str]  # what these medals have just earned
    locks: dict[str, Lock]  # what is still to earn


def read(stored: object) -> Wardrobe:
    return read_wardrobe(stored)


def wearing(stored: object, part: str, choice: str, now: int) -> Wardrobe:
    return read_wardrobe(stored).wearing(part, choice, now)


def merged(stored: object, other: object) -> Wardrobe:
    return read_wardrobe(stored).merged(read_wardrobe(other))


def rewards(stored: object, bests: list[BestRow]) -> Rewards:
    before, won = read_wardrobe(stored), courses_won((best["course"], best["medal"]) for best in bests)
    after = with_rewards(before, won)
    return {
        "wardrobe": after,
        "new": [item for item in after.earned if item not in before.earned],
        "locks": {
            item: Lock(medal=medal, courses=courses, won=won[medal])
            for item, (medal, courses) in PRICES.items()
            if item not in after.earned
        },
    }
