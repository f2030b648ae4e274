"""Requests about a live race. Racers go by their numbers in the room, and are labelled in order."""

from typing import TypedDict

from game_core.client.live_scene import LiveScene
from game_core.client.rivals import Rivals
from game_core.client.seat import Seat
from game_core.client.spectator_scene import SpectatorScene
from game_core.formats.run_file import read_mode, read_rules, read_run
from game_core.play.assists import Assists
from game_core.play.recording import record
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from game_core.sim.race import Race

InputRanges = list[tuple[int, int, str]]


class Round(TypedDict):
    """What the game needs of a round, as the room describes it."""

    course: str
    mode: str
    rules: int
    starts_at: int


def race(
    seat: Seat,
    round: Round,
    racers: list[int],
    you: int,
    go_at: float,
    so_far: InputRanges,
    assists: Assists | None = None,
    was_assisted: bool = False,  # in what was driven before the page was loaded again
) -> None:
    """`assists` are the player's, if the round allows them. All share its clock, so none has it slowed."""
    seat.assists = (assists or Assists())._replace(speed=100)
    start, rivals = _prepare(round, racers, so_far)
    del rivals.by_number[you]
    driven = "".join(buttons for number, _, buttons in so_far if number == you)
    seat.scene = scene = LiveScene(seat, start, rivals, go_at, driven)
    scene.assisted |= was_assisted


def watch(seat: Seat, round: Round, racers: list[int], go_at: float, so_far: InputRanges) -> None:
    seat.scene = SpectatorScene(seat, *_prepare(round, racers, so_far), go_at)


def watch_ghosts(seat: Seat, laps: list[object]) -> None:
    seat.showing(SpectatorScene).ghosts = [record(read_run(lap)) for lap in laps]


def follow(seat: Seat, number: int) -> None:
    seat.showing(SpectatorScene).follow(number)


def add_inputs(seat: Seat, starts_at: int, inputs: InputRanges) -> None:
    if isinstance(seat.scene, LiveScene | SpectatorScene) and seat.scene.rivals.starts_at == starts_at:
        seat.scene.rivals.add_inputs(inputs)


def show_only(seat: Seat, starts_at: int, racers: list[int]) -> None:
    if isinstance(seat.scene, LiveScene | SpectatorScene) and seat.scene.rivals.starts_at == starts_at:
        seat.scene.rivals.shown = racers


def being_driven(seat: Seat) -> bool:
    return isinstance(seat.scene, LiveScene) and seat.scene.being_driven


def run_hidden(seat: Seat, now: float) -> None:
    """Run the player's lap up to `now` in a page that gets no frames, and discard what it draws."""
    if isinstance(seat.scene, LiveScene):
        seat.scene.frame(now)
        seat.out.clear()


def _prepare(round: Round, racers: list[int], so_far: InputRanges) -> tuple[Race, Rivals]:
    """A page that was loaded before an update may not know the round's rules, and says so."""
    mode = read_mode(round["mode"])
    start = race_type(mode, read_rules(mode, round["rules"]))(Course(round["course"]))
    rivals = Rivals(round["starts_at"], start, racers)
    rivals.add_inputs(so_far)
    return start, rivals
