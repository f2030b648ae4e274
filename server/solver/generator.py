"""Composes the daily course from designed phrases, since pieces scattered at random pose no decision.

Each day has pads and barriers, and features two other kinds of piece. Some days have a gunship. The same
seed always gives the same course, so whoever wants a course that cannot be foretold passes a secret seed.
"""

from random import Random

from game_core.sim.course import STRAIGHT
from game_core.sim.pieces import spell, take_apart

# A phrase starts and ends on a straight. Any that turns, turns right; each may be mirrored.
OPENINGS = ("55dc5dc5pc5", "55dr5dr5pr5", "55dc5pc5wc5pr5", "55hl5dl5pl5")
LANE_PHRASES = (
    "5pr55xcxr5pl5",
    "5pl55pc55pr5",
    "5xlxr5pc55xc5",
    "5pl66xl5pr5",
    "5pr5xr55pc5",
    "5xlxc5pr5665",
)
CORNERS = ("56pl7xlxc655pr5", "5pl88755pc5", "567xl765pl5", "577335pr5", "5679855xl5pc5")
FEATURES = {
    "ramps": ("5pr5jr5xlxcxr55", "5pr5jr8855pl5", "5jl5pl55xl65", "5pr5pr5jr9955", "5pc5jc6xlxcxr65"),
    "sand": ("579sr9sr9sr75pl5", "5slsc5prslsc5slsc65", "5pl8sr8sr8sr65", "578sr8sr52sl2sl45pr5"),
    "ice": ("567i7i65pl5", "5pl5i5i5xlxci5pr5", "5pl7i8i8i65", "5i6i6i4i4i5pr5"),
    "narrow": ("5n6n7n6n5pcn5", "5pr55n6n6n5", "5pln8n8n6n5", "5n7n7n5n3n3n5pl5"),
}
# Eight locks each, and then a pad in another lane.
VOLLEYS = ("5dr5dr55pl5", "5wl5dl5pc5", "5hc5dc5pr5", "5dl5dc5pr5")
# Open road on which to start a fight. The flagship is left to the campaign.
FIGHTS = ("5g5555556655", "5k5666666655", "5v5555555555", "5z5555566555")
FIGHT_SHARE = 0.3  # of days
ENDINGS = ("5pr55pl55", "5xlxr5pc55", "5xc5pr55")
MIRROR = str.maketrans("123456789lr", "987654321rl")


def daily_course(seed: bytes | int | str) -> str:
    random = Random(seed)
    features = [random.choice(FEATURES[kind]) for kind in random.sample(sorted(FEATURES), 2)]
    middle = [*features, random.choice(CORNERS), random.choice(LANE_PHRASES)]
    random.shuffle(middle)
    middle.insert(2, random.choice(VOLLEYS))
    if random.random() < FIGHT_SHARE:
        middle.insert(0, random.choice(FIGHTS))  # first, so that there is road enough to finish it on
    return joined("", [random.choice(OPENINGS), *middle, random.choice(ENDINGS)], random)


def joined(road: str, phrases: list[str], random: Random) -> str:
    """`road` and then the phrases, some of them mirrored."""
    for phrase in phrases:
        road += phrase.translate(MIRROR) if _turns_left(road, phrase, random) else phrase
    return spell(*take_apart(road))  # mirroring changes the order of lanes


def _turns_left(road: str, phrase: str, random: Random) -> bool:
    """A corner turns against the road so far, so that the map does not curl up."""
    if turned := _turn(road) * _turn(phrase):
        return turned > 0
    return random.random() < 0.5


def _turn(road: str) -> int:
    return sum(int(digit) - STRAIGHT for digit in take_apart(road)[0])
