"""Where things on the track land on the screen.

The camera follows the runner and looks along the road's tangent (PETIT RUN). Whatever the window's
shape, the runner stands on the same spot of it and the sharpest bend stays in view for 120 lines.
"""

from game_core.view.themes import THEMES
from game_core.view.track import HILL_HEIGHT, VIEW_LINES, Sample, Track

Insets = tuple[float, float, float, float]  # top, right, bottom, left

READABLE_LINES = 120
SHARPEST_SIDEWAYS = 4 * READABLE_LINES**2 / 2  # how far curvature 4 strays in that many lines
REST_DISTANCE = 21.0  # lines from the camera to a runner who stands still
RUSH_DISTANCE = 5.2  # lines closer at full speed, with a wider lens, so that the road seems to stretch
SCALE_PER_HEIGHT = 1 / 245  # pixels an offset unit at the runner, for each pixel of the window
SCALE_PER_WIDTH = 1 / 215
FEET = 0.885  # how far down the free part of the window the runner stands
MOST_COVERED = 0.42  # share of a tall window that buttons or a menu can push the runner out of
HORIZON = 0.42  # how far down the window the horizon would like to be
EYE_RANGE = (104.0, 150.0)  # offset units; gates and drones are higher, so they never cover the road
BEND_REACH = 0.43  # share of the width that the sharpest bend crosses in READABLE_LINES
MAX_BEND_GAIN = 0.066  # offset units a line squared, for curvature 1; more only looks broken on wide screens
NEAR_MARGIN = 0.9  # the road starts this share of the way to where the screen's bottom edge meets it
SIDE_REACH = 330.0  # offset units across the window, at most, where the road starts: rails then run off it
LEAST_DEPTH = 2.3  # lines; the row before this one must still be in front of the camera
PITCH = 12.0  # offset units that the horizon drops for a slope of one unit a line
DIP_RISE = 30.0  # offset units that the road's end rises, seen from the deepest dip
SKYLINE_RISE = 9.0  # and that the skyline rises, seen from the highest crest
HILL_LEAD = 36  # lines by which the view of a dip or a crest comes before it
SMEAR_RUSH = (0.6, 1.45)  # between these, the ground goes from sharp to its most streaked
RISE_FOLLOWED = 0.5  # share of a jump that the camera rises too, so the runner never covers the far road
SWING = 0.42  # offset units that the nearest skyline slides for a line of curvature 1


class Camera:
    """`resize` sets the first two lines of fields, and `follow` the rest, once a frame.

    The road ends at `horizon`, which rises and falls with the hills. What is beyond it stands on `skyline`.
    """

    def __init__(self) -> None:
        self.width = self.height = self.centre_x = self.scale = self.feet_y = self.rest_horizon = 0.0
        self.tracking = 0.0
        self.line = self.nearest_line = self.horizon = self.swing = self.ground_y = self.sway = 0.0
        self.skyline = self.smear = self._level_horizon = self._climb = 0.0
        self.themes = (0, 0, 0.0)  # as `Track.themes_at` gives them
        self.eye_line = self._eye_x = self._eye_height = 0.0
        self._focal = self._far_scale = self._gain = self._ahead_x = 0.0

    def resize(self, width: float, height: float, insets: Insets) -> None:
        self.width, self.height, self.centre_x = width, height, width / 2
        self.scale = scale = min(height * SCALE_PER_HEIGHT, width * SCALE_PER_WIDTH)
        # Thumbs sit beside the runner on a wide screen, and below on a tall one.
        covered = min(insets[2], height * MOST_COVERED) if height > width else 0.0
        self.feet_y = min(height * FEET, (height - covered) * (1 + FEET) / 2)
        eye = max(EYE_RANGE[0], min(EYE_RANGE[1], (self.feet_y - height * HORIZON) / scale))
        self.rest_horizon = round(self.feet_y - eye * scale)
        # The narrower the window, the more of the runner's offset the camera has to take up.
        self.tracking = max(0.45, 1 - width / scale / 800)

    def follow(
        self, track: Track, line: float, offset: float, rush: float, sway: float, lift: float = 0.0
    ) -> None:
        """`rush` is 1 at full speed, `sway` is how much motion is wanted, and `lift` is a jump's height."""
        sideways, heading, ground, slope = track.at(line)
        scale, self.sway = self.scale, sway
        distance = REST_DISTANCE - RUSH_DISTANCE * rush * sway
        self._focal = focal = scale * distance
        self._far_scale = far_scale = focal / (distance + VIEW_LINES)
        gain = self.width * BEND_REACH * (distance + READABLE_LINES) / (focal * SHARPEST_SIDEWAYS)
        self._gain = gain = min(gain, MAX_BEND_GAIN)
        self.line, self.eye_line = line, line - distance
        self.swing = heading * SWING * scale * sway
        self.smear = sway * max(0.0, min(1.0, (rush - SMEAR_RUSH[0]) / (SMEAR_RUSH[1] - SMEAR_RUSH[0])))
        self.themes = track.themes_at(line)
        horizon = self._follow_hills(slope, track.place(line + HILL_LEAD)[2] / HILL_HEIGHT, sway)
        # The eye is as high as it takes to put the runner on their spot and the road's end on the horizon.
        self.ground_y = self.feet_y + lift * RISE_FOLLOWED * scale * sway
        eye = (self.ground_y - horizon) / (scale - far_scale)
        depth = focal / (far_scale + (self.height - horizon) / eye) * NEAR_MARGIN
        self.nearest_line = line - distance + max(LEAST_DEPTH, min(depth, focal * SIDE_REACH / self.width))
        # Turning to face along the tangent shifts everything by the same number of pixels, however far off.
        self._ahead_x = self.centre_x - heading * gain * focal
        self._eye_x = (sideways - heading * distance) * gain + offset * self.tracking
        self._eye_height = eye + ground

    def _follow_hills(self, slope: float, crest: float, sway: float) -> float:
        """Gives where a road that did not climb would end. `crest` runs from -1 in a dip to 1 on a crest.

        A dip can hide nothing, so the climb out of it is drawn far steeper than it is.
        """
        theme, following, share = self.themes
        unit = self.scale * sway * (THEMES[theme].hills * (1 - share) + THEMES[following].hills * share)
        rise = DIP_RISE * unit * min(0.0, crest) ** 2
        self._level_horizon = self.rest_horizon + slope * PITCH * self.scale * sway
        self.skyline = self._level_horizon - SKYLINE_RISE * unit * crest
        self.horizon = self._level_horizon - rise
        self._climb = rise / (VIEW_LINES**2 * self._far_scale)
        return self._level_horizon

    def runner_x(self, offset: float) -> float:
        return self.centre_x + offset * (1 - self.tracking) * self.scale

    def project(self, sample: Sample, offset: float = 0.0) -> tuple[float, float, float]:
        """The x, y and scale of a point on the road.

        Taking `_far_scale` off flattens hills towards the horizon, which keeps the road past a crest in view.
        """
        line, sideways, height = sample
        scale = self._focal / (line - self.eye_line)
        x = self._ahead_x + (sideways * self._gain + offset - self._eye_x) * scale
        y = self._level_horizon + (self._eye_height - height) * (scale - self._far_scale)
        return x, y - self._climb * (line - self.line) ** 2 * scale, scale

    def depth_of(self, sample: Sample, lines: float) -> float:
        """How many pixels high a short length of road looks there."""
        line, _, height = sample
        return (self._eye_height - height) * self._focal * lines / (line - self.eye_line) ** 2
