"""One player's lap in a round, as the server replays it from their inputs while they drive.

Idleness is counted in the lap's own ticks. So a racer whose inputs do not arrive is never idle.
"""

from dataclasses import dataclass

from game_core.sim.race import TICKS_PER_SECOND, Race, passing_ms
from server.errors import RequestError
from server.rooms.server_messages import Status

# A backlog of inputs is replayed at ten times the clock, so that no update holds the event loop for long.
MOST_TICKS_AN_UPDATE = 60
IDLE_MS = 10_000  # to run one digit; that takes 0.6 s flat out, and 4 s off the road
IDLE_TICKS = IDLE_MS * TICKS_PER_SECOND // 1000


@dataclass
class Racer:
    """The fields are what is saved. After a move to another process, the player sends their inputs again."""

    number: int  # the member's
    status: Status = "running"
    time_ms: int | None = None
    practice: bool = False  # the player's page says that this lap is not for the boards
    assisted: bool = False
    digest: str | None = None  # in hex, by which the results find the lap once it is posted

    def prepare(self, race: Race, now: int) -> None:
        self.race = race
        self.buttons = ""  # a hex digit a tick, as received
        self.received_at = now  # when the latest new ticks arrived
        self.digit_times: list[int] = []  # the lap's time at the end of each digit so far
        self.active_tick = 0  # when they last passed a digit or connected
        self.retiring = False

    @property
    def driving(self) -> bool:
        return self.status in ("running", "idle")

    @property
    def has_backlog(self) -> bool:
        """Whether there are inputs still to replay."""
        return self.driving and self.race.tick < len(self.buttons)

    @property
    def replayed(self) -> str:
        return self.buttons[: self.race.tick]

    @property
    def replayed_ms(self) -> int:
        return self.race.tick * 1000 // TICKS_PER_SECOND

    def receive(self, first: int, buttons: str, now: int) -> None:
        """Ticks may be sent again, but not skipped or changed."""
        known = self.buttons[first : first + len(buttons)]
        if first > len(self.buttons) or not buttons.startswith(known):
            raise RequestError("room_inputs")
        if new := buttons[len(known) :]:
            self.buttons += new
            self.received_at = now

    def replay(self, due: int) -> str:
        """Run the ticks that have arrived, up to tick `due` or the finish. Returns their buttons."""
        race, first = self.race, self.race.tick
        for digit in self.buttons[first : min(due, first + MOST_TICKS_AN_UPDATE)]:
            before = race.runner.distance
            race.step(int(digit, 16))
            if race.runner.distance >= (mark := len(self.digit_times) + 1):
                self.digit_times.append(passing_ms(race.tick - 1, before, race.runner.distance, mark))
                self.status, self.active_tick = "running", max(self.active_tick, race.tick)
            elif race.tick - self.active_tick > IDLE_TICKS:
                self.status = "idle"
            if race.time_ms is not None:
                self.status, self.time_ms = "finished", race.time_ms
                break
        return self.buttons[first : race.tick]
