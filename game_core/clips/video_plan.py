"""How finely a clip is encoded, so that its file stays under the limit that chat apps set."""

from typing import NamedTuple

from game_core.formats.errors import FormatError
from game_core.sim.race import TICKS_PER_SECOND

MOST_BYTES = 10_000_000
BUDGET = 0.85  # share of the limit that is aimed at: encoders overshoot, and the container takes some
AUDIO_BITRATE = 128_000  # bits a second, as are the next three
MOST_BITRATE = 8_000_000  # more is not seen at 1280x720
EVERY_TICK_FROM = 4_000_000  # with less, every other tick is a frame
FULL_SIZE_FROM = 2_000_000  # with less, the picture is drawn smaller
SMALL_SCALE = 0.75
RETRY_SHARE = 0.6  # of the bitrate, after each attempt that came out too large
MOST_ATTEMPTS = 4


class VideoPlan(NamedTuple):
    scale: float  # video pixels for each of the layout's
    frames: int
    frame_ticks: int
    frame_rate: int
    video_bitrate: int
    audio_bitrate: int
    most_bytes: int


def plan_video(ticks: int, attempt: int) -> VideoPlan:
    """`attempt` counts the encodings that passed the limit: a browser takes a bitrate only as a wish."""
    if attempt >= MOST_ATTEMPTS:
        raise FormatError("clip_too_large")
    affordable = MOST_BYTES * 8 * BUDGET * TICKS_PER_SECOND / ticks - AUDIO_BITRATE
    bitrate = int(min(MOST_BITRATE, affordable) * RETRY_SHARE**attempt)
    frame_ticks = 1 if bitrate >= EVERY_TICK_FROM else 2
    return VideoPlan(
        scale=1.0 if bitrate >= FULL_SIZE_FROM else SMALL_SCALE,
        frames=ticks // frame_ticks,
        frame_ticks=frame_ticks,
        frame_rate=TICKS_PER_SECOND // frame_ticks,
        video_bitrate=bitrate,
        audio_bitrate=AUDIO_BITRATE,
        most_bytes=MOST_BYTES,
    )
