"""The trails and laser colours that the campaign's medals earn."""

from collections.abc import Iterable

from game_core.campaign.cups import TOUR
from game_core.formats.look import PRICES, Wardrobe
from game_core.medals.medals import Medals, best_medal

COUNTED = frozenset(course.text for course in TOUR)


def courses_won(medals: Iterable[tuple[str, str | None]]) -> dict[str, int]:
    """From (course, medal) pairs, how many courses have each medal or better. A course counts once."""
    best: dict[str, str | None] = {}
    for course, medal in medals:
        if course in COUNTED:
            best[course] = best_medal(best.get(course), medal)
    ranks = [Medals._fields.index(medal) for medal in best.values() if medal]
    return {medal: sum(rank >= least for rank in ranks) for least, medal in enumerate(Medals._fields)}


def with_rewards(wardrobe: Wardrobe, won: dict[str, int]) -> Wardrobe:
    """What was earned before is kept, whatever has become of its medals."""
    due = {item for item, price in PRICES.items() if won[price.medal] >= price.courses}
    return wardrobe._replace(earned=sorted({*wardrobe.earned, *due}))
