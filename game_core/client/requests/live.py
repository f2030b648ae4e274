"""Requests about a live race. Racers go by their numbers in the room, and are labelled in order."""

from typing import Any

from game_core.client.game import Game
from game_core.client.live_scene import LiveScene
from game_core.client.rivals import Field
from game_core.client.spectator_scene import SpectatorScene
from game_core.formats.run_file import read_mode, read_rules
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from game_core.sim.race import Race

Round = dict[str, Any]  # as the room describes it
Stretches = list[tuple[int, int, str]]


def race(game: Game, round: Round, racers: list[int], you: int, go_at: float, so_far: Stretches) -> None:
    start, field = _line_up(round, racers, so_far)
    del field.rivals[you]
    driven = "".join(buttons for number, _, buttons in so_far if number == you)
    game.scene = LiveScene(game, start, field, go_at, driven)


def watch(game: Game, round: Round, racers: list[int], go_at: float, so_far: Stretches) -> None:
    game.scene = SpectatorScene(game, *_line_up(round, racers, so_far), go_at)


def follow(game: Game, number: int) -> None:
    game.showing(SpectatorScene).follow(number)


def hear(game: Game, starts_at: int, inputs: Stretches) -> None:
    if isinstance(game.scene, LiveScene | SpectatorScene) and game.scene.field.starts_at == starts_at:
        game.scene.field.hear(inputs)


def _line_up(round: Round, racers: list[int], so_far: Stretches) -> tuple[Race, Field]:
    """A page that was loaded before an update may not know the round's rules, and says so."""
    mode = read_mode(round["mode"])
    start = race_type(mode, read_rules(mode, round["rules"]))(Course(round["course"]))
    field = Field(round["starts_at"], start, racers)
    field.hear(so_far)
    return start, field
