"""A room with no sockets: scripted people call it directly, and the test moves its clock."""

import json
from collections import defaultdict
from itertools import count

from game_core.sim.race import TICKS_PER_SECOND
from server.rooms.match import Match
from server.rooms.member import PlayerName
from server.rooms.room import Room
from server.rooms.saved_rooms import SAVED_ROOM
from tests.server.laps import STRAIGHT, lap, ticks_of

UPDATE_MS = 100
CONNECTIONS = count()


def hex_of(run_file):
    return "".join(f"{buttons:x}" for buttons in ticks_of(run_file))


class Simulation:
    def __init__(self, course=STRAIGHT, **match):
        self.now = 1_800_000_000_000
        self.room = Room("BCDFGH", self.now, Match(course=course, **match))
        self.people = {}  # by connection

    def seat(self, *names):
        people = [Person(self, name) for name in names]
        self.wait(UPDATE_MS)
        return people

    def start(self, host, *laps):
        """Start a round, in which each (person, run file) is driven in step with the clock."""
        host.say("start")
        self.wait(UPDATE_MS)
        for person, run_file in laps:
            person.drive(hex_of(run_file))

    def race(self, host, *lateness):
        """A whole round, in which each (person, ticks) stands for so long and then runs flat out."""
        self.start(host, *((person, lap(late)) for person, late in lateness))
        self.finish()

    def move(self):
        """Another process takes the room over, and everyone connects again."""
        laps, reports = self.room.laps, self.room.reports
        self.room = SAVED_ROOM.validate_json(SAVED_ROOM.dump_json(self.room))
        self.room.laps, self.room.reports = laps, reports
        self.room.resume(self.now)
        people, self.people = self.people.values(), {}
        for person in people:
            person.connect()

    def finish(self):
        began = self.now
        while self.room.match.running:
            self.wait(UPDATE_MS)
            assert self.now - began < 700_000

    def wait(self, ms):
        for _ in range(ms // UPDATE_MS):
            self.now += UPDATE_MS
            for person in list(self.people.values()):
                person.send_due_inputs()
            self.room.update(self.now)
            self.deliver()

    def deliver(self):
        messages, self.room.outbox = self.room.outbox, []
        for message in messages:
            parsed = json.loads(message.text)
            for connection in message.connection_ids:
                if connection in self.people:
                    self.people[connection].read(parsed)


class Person:
    def __init__(self, sim, name, former_ids=()):
        self.sim, self.name, self.former_ids = sim, name, former_ids
        self.heard = defaultdict(list)
        self.answers_pings = True
        self.lag = 0  # ticks by which their inputs are late
        self._buttons, self._sent, self._round = "", 0, None
        self.connect()

    def connect(self):
        self.connection = f"connection-{next(CONNECTIONS)}"
        self.sim.people[self.connection] = self
        self._sent = 0
        player = PlayerName(f"id-{self.name}", self.name, former_ids=self.former_ids)
        self.sim.room.connect(self.connection, player, "", self.sim.now)
        self.sim.deliver()

    def disconnect(self):
        del self.sim.people[self.connection]
        self.sim.room.disconnect(self.connection, self.sim.now)

    def say(self, kind, **fields):
        self.say_text(json.dumps({"type": kind, **fields}))

    def say_text(self, text):
        self.sim.room.receive(self.connection, text, self.sim.now)
        self.sim.deliver()

    def read(self, message):
        self.heard[message["type"]].append(message)
        self.room = message.get("room", getattr(self, "room", None))
        if message["type"] == "welcome":
            self.number = message["you"]
        elif message["type"] == "standings":
            self.room["round"]["standings"] = message["standings"]
        elif message["type"] == "ping" and self.answers_pings:
            self.say("pong", now=message["now"])
        elif message["type"] == "dropped":
            self.sim.people.pop(self.connection)

    def drive(self, buttons, practice=False):
        self._buttons, self._sent, self._practice = buttons, 0, practice
        self._round = self.room["round"]["starts_at"]

    def send_due_inputs(self):
        if self._round is not None:
            due = (self.sim.now - self._round) * TICKS_PER_SECOND // 1000 - self.lag
            if buttons := self._buttons[self._sent : max(0, due)]:
                first, self._sent = self._sent, self._sent + len(buttons)
                self.say("inputs", round=self._round, first=first, buttons=buttons, practice=self._practice)

    @property
    def dropped(self):
        return self.heard["dropped"][-1]["code"] if self.heard["dropped"] else None

    def sees(self, field):
        """One field of each member, by name."""
        return {member["name"]: member[field] for member in self.room["members"]}

    def standings(self, *fields):
        names = {member["number"]: member["name"] for member in self.room["members"]}
        rows = self.room["round"]["standings"]
        return [(names[row["number"]], *(row[field] for field in fields)) for row in rows]

    def inputs_of(self, racer):
        """All that this person has been sent of another's lap."""
        buttons = ""
        for message in self.heard["welcome"] + self.heard["inputs"]:
            for number, first, more in message["inputs"]:
                if number == racer.number:
                    assert first <= len(buttons)
                    buttons = buttons[:first] + more
        return buttons
