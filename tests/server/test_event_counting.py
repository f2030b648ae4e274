"""Standings against a count made from scratch, after every step of a random history."""

import random
from dataclasses import dataclass
from functools import cache

import pytest

from server.services.hosting import moderation
from tests.server.events import HOUR, make_event, pass_time
from tests.server.laps import lap, time_of

COURSES = ("55", "555", "5555")  # the last is not in the event
STEPS = 45  # before the window, inside it, and after it
POINTS = [100, 85, 75, *range(70, 0, -1)]


@cache
def timed_lap(late, course):
    run_file = lap(late, course)
    return run_file, time_of(run_file)


@dataclass
class Sent:
    id: str
    owner: str
    course: str
    time_ms: int
    phase: str
    struck: bool = False


class History:
    """Does each thing to the server, and remembers only that it happened."""

    def __init__(self, site, seed):
        self.site, self.random, self.phase = site, random.Random(seed), "before"
        self.event = make_event(site.player(), COURSES[:2], opens=HOUR, closes=3 * HOUR)
        self.players, self.members, self.laps = [], set(), []
        self.hidden, self.has_code, self.frozen = set(), set(), None

    def step(self):
        while len(self.players) < 6:
            self.players.append(self.site.player())
        actions = (self.post, self.join, self.strike, self.merge, self.delete, self.hide)
        self.random.choices(actions, (24, 8, 3, 3, 1, 1))[0](self.random.choice(self.players))

    def post(self, player):
        course = self.random.choice(COURSES)
        run_file, time_ms = timed_lap(self.random.randrange(6), course)
        posted = player.send("POST", "/api/runs", run_file).json()
        if posted["new"]:
            self.laps.append(Sent(posted["id"], player.id, course, time_ms, self.phase))
        elif self.phase == "inside":  # anyone can drive these laps again
            next(sent for sent in self.laps if sent.id == posted["id"]).phase = "inside"

    def join(self, player):
        status = 200 if player.id in self.members else 409 if self.phase == "after" else 201
        self.event.join(player, status)
        if status == 201:
            self.members.add(player.id)

    def strike(self, player):
        counted = self.counted(player.id, self.random.choice(COURSES[:2]))
        if counted and self.phase == "inside" and player.id in self.members:
            self.event.strike(counted.id)
            counted.struck = True

    def merge(self, guest):
        owner = self.random.choice(self.players)
        if owner is guest or guest.id in self.has_code | self.hidden:
            return
        guest.recover(owner.recovery_code())
        self.has_code.add(owner.id)
        for sent in self.laps:
            sent.owner = owner.id if sent.owner == guest.id else sent.owner
        if guest.id in self.members:
            self.members.add(owner.id)
        self.forget(guest)

    def delete(self, player):
        player.send("DELETE", "/api/me").raise_for_status()
        self.forget(player)

    def hide(self, player):
        self.hidden ^= {player.id}
        moderation.set_hidden(self.site.db, "player", player.id, player.id in self.hidden)

    def forget(self, player):
        self.players.remove(player)
        self.members.discard(player.id)

    def advance(self, phase):
        if phase == "after":
            self.frozen = [self.counted(one, course) for one in self.members for course in COURSES]
        self.phase = phase
        pass_time(self.site, 2 * HOUR)

    def counted(self, player_id, course):
        own = [sent for sent in self.laps if (sent.owner, sent.course) == (player_id, course)]
        if self.frozen is not None:
            valid = [sent for sent in own if sent in self.frozen]
        else:
            barred, valid = set(), []
            for sent in own:
                if sent.struck:
                    barred.add(sent.time_ms)
                elif sent.phase == "inside" and sent.time_ms not in barred:
                    valid.append(sent)
        return min(valid, key=lambda sent: sent.time_ms, default=None)

    def expected(self):
        times = {
            one: [getattr(self.counted(one, course), "time_ms", None) for course in COURSES[:2]]
            for one in self.members - self.hidden
        }
        merit = {}
        for one, own in times.items():
            done = [(at, time_ms) for at, time_ms in enumerate(own) if time_ms]
            ahead = [sum(0 < (other[at] or 0) < time_ms for other in times.values()) for at, time_ms in done]
            if done:
                merit[one] = (sum(POINTS[count] for count in ahead), len(done), -sum(ms for _, ms in done))
        return sorted(
            (1 + sum(other > own for other in merit.values()), one, own[0], times[one])
            for one, own in merit.items()
        )


@pytest.mark.parametrize("seed", range(2))
def test_standings_equal_a_count_from_scratch(site, seed):
    history, seen = History(site, seed), set()
    for phase in ("before", "inside", "after"):
        if phase != "before":
            history.advance(phase)
        for _ in range(STEPS * (2 if phase == "inside" else 1)):
            history.step()
            entries = history.event.standings()
            found = [(one["rank"], one["player_id"], one["points"], one["times_ms"]) for one in entries]
            assert sorted(found) == history.expected()
            assert [one["rank"] for one in entries] == sorted(one["rank"] for one in entries)
            seen.add(repr(found))
    assert len(seen) > 10
    assert len(history.event.read()["strikes"]) == sum(
        sent.struck
        for sent in history.laps
        if sent.owner in {one.id for one in history.players} - history.hidden
    )
