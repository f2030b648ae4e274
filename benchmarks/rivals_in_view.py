"""For how much of a lap a novice has a rival in view, over every course of the campaign, in both modes.

Each lap is drawn by the game's own stage, and its draw commands are read back. A rival counts if it is drawn
on the road, inside the window, and large and solid enough to notice. Nobody else has a time on the board.
Everything is seeded, so `python -m benchmarks.rivals_in_view` gives the same figures on any machine.
"""

from argparse import ArgumentParser
from collections import defaultdict
from statistics import mean
from typing import NamedTuple

from game_core.campaign.cups import TOUR, shipped_solution
from game_core.client.field import field_times
from game_core.client.ghosts import ghost_poses
from game_core.formats.inputs import pack_inputs
from game_core.medals.medals import Solution, next_medal
from game_core.medals.runners import medal_run, paced_run
from game_core.play.recording import Recording, record
from game_core.play.replay import race_of
from game_core.saved.bests import BestRow
from game_core.sim.modes import RACES
from game_core.view.codes import Op
from game_core.view.draw_list import DrawList
from game_core.view.stage import Stage
from game_core.view.view_state import ViewState
from scripts.contact_sheet import WINDOWS, Window
from server.solver.drivers import NOVICE, SCRAPPY, Driver, Skill

SKILLS = {"novice": NOVICE, "scrappy": SCRAPPY}
LAPS = 3  # on each course
SAMPLE_TICKS = 20
LEAST_HEIGHT = 1 / 8  # of the player's own figure
LEAST_ALPHA = 0.25


class Seen(NamedTuple):
    """Shares of a lap."""

    on_road: float
    only_marker: float  # nobody is on the road, and the marker at the screen's edge shows a rival behind


class Watched(DrawList):
    """Keeps each frame's commands as they were given."""

    def __init__(self) -> None:
        super().__init__()
        self.commands: list[tuple[float, ...]] = []

    def add(self, *command: float) -> None:
        self.commands.append(command)


def seen(lap: Recording, rivals: dict[str, list[Recording]], window: Window) -> dict[str, Seen]:
    """What is seen of each set of ghosts."""
    out = Watched()
    stage = Stage(out)
    stage.detail = 0
    stage.resize(*window)
    race = race_of(lap.run)
    stage.begin(race)
    view = ViewState(race)
    frames: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for buttons in lap.buttons[: lap.ticks]:
        race.step(buttons)
        stage.observe(race)
        if race.tick % SAMPLE_TICKS:
            continue
        for name, ghosts in rivals.items():
            view.ghosts = ghost_poses(ghosts, race.tick)
            out.commands.clear()
            out.clear()
            stage.draw(view)
            frames[name].append(_in_frame(out.commands, window))
    return {name: Seen(*map(mean, zip(*each, strict=True))) for name, each in frames.items()}


def _in_frame(commands: list[tuple[float, ...]], window: Window) -> tuple[bool, bool]:
    """Ghosts on the road are drawn before the player, and the marker after."""
    player = [command[0] for command in commands].index(Op.RUNNER)
    least = commands[player][3] * LEAST_HEIGHT
    on_road = any(
        0 < x < window[0] and y < window[1] and height >= least and alpha >= LEAST_ALPHA
        for _, _, x, y, height, _, alpha, _ in (each for each in commands[:player] if each[0] == Op.GHOST)
    )
    return on_road, not on_road and any(command[0] == Op.GHOST for command in commands[player:])


def chosen_ghosts(solution: Solution, best: Recording | None) -> list[Recording]:
    """The page's default choices besides the field: the player's best, and the next medal's runner."""
    medal = next_medal(best.time_ms if best else None, None, solution.medals)
    runner = [record(medal_run(solution.run, getattr(solution.medals, medal)))] if medal else []
    return [best, *runner] if best else runner


def campaign(mode: str, skill: Skill, window: Window) -> dict[tuple[str, str], list[Seen]]:
    """One player runs the courses in order. Gives the laps, by which they were and whom they were against."""
    laps: dict[tuple[str, str], list[Seen]] = defaultdict(list)
    bests: list[BestRow] = []
    for number, course in enumerate(TOUR):
        solution = shipped_solution(course.text, mode)
        assert solution
        best = None
        for attempt in range(LAPS):
            buttons = Driver(skill, number * LAPS + attempt).drive(race_of(solution.run))
            lap = record(solution.run._replace(inputs=pack_inputs(buttons)))
            chosen = chosen_ghosts(solution, best)
            rivals = {"no field": chosen}
            histories = {"field": bests} if best else {"field": bests, "field, with no time anywhere": []}
            for name, known in histories.items():
                times = field_times(solution.medals, best.time_ms if best else None, known, len(chosen))
                rivals[name] = chosen + [record(paced_run(solution.run, time_ms)) for time_ms in times]
            for name, shares in seen(lap, rivals, window).items():
                laps["later laps" if best else "first lap", name].append(shares)
            best = lap if not best or lap.time_ms < best.time_ms else best
        assert best
        rules = solution.run.rules
        bests.append(BestRow(course=course.text, mode=mode, rules=rules, time_ms=best.time_ms, medal=None))
    return laps


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--driver", choices=SKILLS, default="novice")
    parser.add_argument("--window", choices=WINDOWS, default="desktop")
    options = parser.parse_args()
    print("| mode | lap | against | a rival on the road | only the edge marker | laps under half |")
    print("|---|---|---|---|---|---|")
    for mode in RACES:
        for (lap, name), laps in campaign(mode, SKILLS[options.driver], WINDOWS[options.window]).items():
            on_road, only_marker = map(mean, zip(*laps, strict=True))
            under = sum(each.on_road < 0.5 for each in laps)
            print(f"| {mode} | {lap} | {name} | {on_road:.0%} | {only_marker:.0%} | {under} of {len(laps)} |")


if __name__ == "__main__":
    main()
