"""Where recorded laps are at any moment of the race that is being run against them."""

from collections.abc import Sequence

from game_core.play.recording import Trail
from game_core.view.view_state import GhostPose

MOST_GHOSTS = 10


def ghost_poses(ghosts: Sequence[Trail], ticks: float, first_label: int = 0) -> list[GhostPose]:
    """Each ghost after a fractional number of ticks. One that has coasted to its end is left out."""
    tick = int(ticks)
    blend = ticks - tick
    poses = []
    for label, ghost in enumerate(ghosts, first_label):
        distance, offset = ghost.distance, ghost.offset
        if tick + 1 < len(distance):
            poses.append(
                GhostPose(
                    label,
                    distance[tick] + (distance[tick + 1] - distance[tick]) * blend,
                    offset[tick] + (offset[tick + 1] - offset[tick]) * blend,
                    ghost.speed[tick],
                    ghost.flown[tick],
                )
            )
    return poses
