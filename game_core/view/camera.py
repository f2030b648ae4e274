"""Where things on the track land on the screen.

The camera follows the runner and looks along the road's tangent (PETIT RUN). Whatever the window's
shape, the runner stands on the same spot of it and the sharpest bend stays in view for 120 lines.
"""

from game_core.view.track import VIEW_LINES, Track

Insets = tuple[float, float, float, float]  # top, right, bottom, left

READABLE_LINES = 120
SHARPEST_SIDEWAYS = 4 * READABLE_LINES**2 / 2  # how far curvature 4 strays in that many lines
REST_DISTANCE = 19.0  # lines from the camera to a runner who stands still
RUSH_DISTANCE = 4.0  # lines closer at full speed, with a wider lens, so that the road seems to stretch
SCALE_PER_HEIGHT = 1 / 245  # pixels an offset unit at the runner, for each pixel of the window
SCALE_PER_WIDTH = 1 / 215
FEET = 0.885  # how far down the free part of the window the runner stands
HORIZON = 0.42  # how far down the window the horizon would like to be
EYE_RANGE = (104.0, 150.0)  # offset units; gates and drones are higher, so they never cover the road
BEND_REACH = 0.43  # share of the width that the sharpest bend crosses in READABLE_LINES
MAX_BEND_GAIN = 0.066  # offset units a line squared, for curvature 1; more only looks broken on wide screens
PITCH = 9.0  # offset units that the horizon drops for a slope of one unit a line
SWING = 0.42  # offset units that the nearest skyline slides for a line of curvature 1


class Camera:
    """`resize` sets the first group of fields, and `follow` the rest, once a frame."""

    def __init__(self) -> None:
        self.width = self.height = self.scale = self.feet_y = self.rest_horizon = 0.0
        self.bend_gain = self.tracking = 0.0
        self.line = self.eye_line = self.focal = self.horizon = self.vanishing_y = self.swing = 0.0
        self.eye = self.ground = self.origin = self.drift = self.centre_x = 0.0
        self.nearest = self.farthest = 0.0

    def resize(self, width: float, height: float, insets: Insets) -> None:
        self.width, self.height, self.centre_x = width, height, width / 2
        self.scale = scale = min(height * SCALE_PER_HEIGHT, width * SCALE_PER_WIDTH)
        # Thumbs sit beside the runner on a wide screen, and below on a tall one.
        covered = min(insets[2], height / 4) if height > width else 0.0
        self.feet_y = min(height * FEET, (height - covered) * (1 + FEET) / 2)
        eye = max(EYE_RANGE[0], min(EYE_RANGE[1], (self.feet_y - height * HORIZON) / scale))
        self.rest_horizon = round(self.feet_y - eye * scale)
        # The narrower the window, the more of the runner's offset the camera has to take up.
        self.tracking = max(0.45, 1 - width / scale / 800)

    def follow(self, track: Track, line: float, offset: float, rush: float, sway: float) -> None:
        """`rush` is 1 at full speed. `sway` is how much of the camera's own motion is wanted."""
        sideways, heading, self.ground, slope = track.at(line)
        distance = REST_DISTANCE - RUSH_DISTANCE * rush * sway
        self.line = line
        self.eye_line = line - distance
        self.focal = focal = self.scale * distance
        self.farthest = farthest = distance + VIEW_LINES
        self.horizon = horizon = self.rest_horizon + slope * PITCH * self.scale * sway
        # The eye's height is whatever puts the runner on their spot and the road's end on the horizon.
        self.eye = (self.feet_y - horizon) / (self.scale - focal / farthest)
        self.vanishing_y = horizon - self.eye * focal / farthest
        self.nearest = self.eye * focal / (self.height - self.vanishing_y)
        far_scale = focal / (distance + READABLE_LINES)
        self.bend_gain = min(MAX_BEND_GAIN, self.width * BEND_REACH / (far_scale * SHARPEST_SIDEWAYS))
        # The line of sight is `origin + drift * depth`, in offset units across the whole track.
        self.drift = heading * self.bend_gain
        self.origin = sideways * self.bend_gain - self.drift * distance + offset * self.tracking
        self.swing = heading * SWING * self.scale * sway

    def runner_x(self, offset: float) -> float:
        return self.centre_x + offset * (1 - self.tracking) * self.scale

    def project(self, track: Track, line: float, offset: float) -> tuple[float, float, float]:
        """The x, y and scale of a point on the road. The road's and the scenery's loops inline this."""
        sideways, _, height, _ = track.at(line)
        depth = line - self.eye_line
        scale = self.focal / depth
        x = self.centre_x + (sideways * self.bend_gain + offset - self.origin - self.drift * depth) * scale
        # Hills flatten towards the horizon, which keeps the road behind a crest in view.
        near = 1 - depth / self.farthest
        return x, self.vanishing_y + (self.eye - (height - self.ground) * near * near) * scale, scale
