"""The rule of a knockout: the faster half of each round go through, until one is left."""

from server.rooms.member import Member

MAX_ROUNDS = 10  # 64 racers need six; those who are still tied after this many share the win


def places_through(racers: int) -> int:
    return (racers + 1) // 2


def rounds_needed(racers: int) -> int:
    """If no tie adds a round, and every place is taken by a finisher."""
    return max(1, (racers - 1).bit_length())


def still_in(members: list[Member]) -> list[Member]:
    return [member for member in members if member.times and member.out_in is None]


def eliminate(racers: list[Member], round_number: int) -> None:
    """Only a finisher goes through. So does anyone who ties for the last place that does."""
    times = {one.number: time for one in racers if (time := one.times[round_number])}
    slowest = max(sorted(times.values())[: places_through(len(racers))], default=0)
    for member in racers:
        if member.number not in times or times[member.number] > slowest:
            member.out_in = round_number


def merit(member: Member, raced: int) -> tuple[bool, int, bool, int]:
    """Sorts those who are still in first, then by the round that they reached and their time in it."""
    reached = member.out_in or raced
    time_ms = member.times.get(reached)
    return member.out_in is not None, -reached, time_ms is None, time_ms or 0
