"""Makes plain courses: whole corners, mostly left and right in turn, from a seed."""

from random import Random

from game_core.sim.course import STRAIGHT

# Corners as curvatures that start to the right. Each builds up and dies away, as a real road does.
GENTLE = ((1, 1), (1, 1, 1), (1, 2, 1), (1, 2, 2, 1), (2, 2), (1, 1, -1, -1), (1, 2, 0, -2, -1))
MEDIUM = ((2, 2, 2), (1, 2, 3, 1), (2, 3, 2), (3, 2, 1), (2, 2, -2, -2), (2, -2, 2), (1, 3, 0, -3, -1))
SHARP = ((2, 3, 3, 2), (2, 4, 2), (1, 2, 3, 4, 2), (2, 4, 4, 2), (3, 3, -1, -3, -3), (2, 4, 3, 2, 1))
SHORTEST, LONGEST = 24, 32  # digits before the last corner is added: laps of 20 to 30 seconds
MOST_TURNED = 10  # summed curvature; past this the road turns back, so its map does not curl up


def flowing_course(seed: bytes | int | str) -> str:
    random = Random(seed)
    length = random.randint(SHORTEST, LONGEST)
    spice = random.random()  # some days are gentle and some are twisty
    bends = [0, 0]
    corner: tuple[int, ...] = ()
    side = random.choice((-1, 1))
    while len(bends) < length:
        (corners,) = random.choices(
            (GENTLE, MEDIUM, SHARP), weights=(2 - 1.5 * spice, 1.5, 0.3 + 1.5 * spice)
        )
        corner = random.choice([other for other in corners if other != corner])
        bends += [side * bend for bend in corner]
        side = _next_side(bends, random)
        bends += [0] * random.choice((1, 2, 3) if corners is SHARP else (0, 0, 1, 2))
    return "".join(str(STRAIGHT + bend) for bend in [*bends, 0])


def _next_side(bends: list[int], random: Random) -> int:
    turned = sum(bends)
    if abs(turned) > MOST_TURNED:
        return -1 if turned > 0 else 1
    last_side = 1 if bends[-1] > 0 else -1
    return last_side if random.random() < 0.2 else -last_side
