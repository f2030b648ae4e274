"""Requests about making a video of the replay that is being watched. Times are in ticks."""

from binascii import b2a_base64
from typing import Literal, NamedTuple

from game_core.client.clip_scene import ClipScene, TimedCue, timed_cues
from game_core.client.ghosts import MOST_GHOSTS
from game_core.client.replay_scene import ReplayScene
from game_core.client.seat import Seat
from game_core.clips.highlights import STEP, Excerpt, Highlight, highlights, last_tick, trimmed
from game_core.clips.video_plan import VideoPlan, plan_video
from game_core.formats.run_file import read_run
from game_core.formats.times import write_time
from game_core.play.input_timeline import Timeline, timeline
from game_core.play.recording import record
from game_core.sim.race import TICKS_PER_SECOND
from game_core.view.clip_layout import ClipLayout, Shape, lay_out


class ClipChoices(NamedTuple):
    highlights: list[Highlight]
    timeline: Timeline  # of all that a clip can show
    step: int
    ticks_per_second: int


def begin(seat: Seat) -> ClipChoices:
    watched = seat.showing(ReplayScene)
    seat.scene = ClipScene(seat, watched)
    lap = watched.lap
    return ClipChoices(highlights(lap), timeline(lap, 0, last_tick(lap)), STEP, TICKS_PER_SECOND)


def end(seat: Seat) -> None:
    """Go back to the replay, unless the player has left it."""
    if isinstance(seat.scene, ClipScene):
        seat.scene = seat.scene.watched


def trim(seat: Seat, start: int, end: int, moved: Literal["start", "end"]) -> Excerpt:
    return trimmed(seat.showing(ClipScene).replay.lap, Excerpt(start, end), moved)


def ghosts(seat: Seat, laps: list[object]) -> None:
    seat.showing(ClipScene).replay.ghosts = [record(read_run(lap)) for lap in laps[:MOST_GHOSTS]]


def layout(seat: Seat, shape: Shape, name: str, title: str, links: list[str]) -> ClipLayout:
    replay = seat.showing(ClipScene).replay
    laid_out = lay_out(shape, name, write_time(replay.lap.time_ms), title, links)
    replay.seat.stage.resize(laid_out.width, laid_out.band_top, (0, 0, 0, 0))
    return laid_out


def frame(seat: Seat, tick: int) -> str:
    """A draw list's 32-bit floats, in Base64."""
    return b2a_base64(seat.showing(ClipScene).replay.draw_tick(tick), newline=False).decode()


def sounds(seat: Seat, start: int, end: int) -> list[TimedCue]:
    replay = seat.showing(ClipScene).replay
    return timed_cues(replay.lap, replay.seat.stage.track, Excerpt(start, end))


def plan(start: int, end: int, attempt: int) -> VideoPlan:
    return plan_video(end - start, attempt)
