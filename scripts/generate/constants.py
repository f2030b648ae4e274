"""The values that the page shares with Python. To share another, add it to `CONSTANTS`."""

import json

from game_core import driver
from game_core.campaign.grand_prix import PLAYER
from game_core.client.cells import TOOLS
from game_core.client.ghosts import MOST_GHOSTS
from game_core.client.live_scene import COUNTS
from game_core.courses.difficulty import DIFFICULTIES
from game_core.courses.features import LETTERS, PLAIN
from game_core.formats.look import CHOICES, DEFAULT_LOOK
from game_core.formats.map_marks import MARK_RADIUS, MARKS
from game_core.formats.run_file import MAX_FILE_BYTES
from game_core.formats.scenery import SKIES
from game_core.lab.trace import RULES
from game_core.medals.medals import Medals
from game_core.saved.records import OF_A_PLAYER, OWNERLESS_KEYS, PLAYERS_KEY, RECORDS
from game_core.saved.save_file import MAX_SAVE_BYTES
from game_core.sim import buttons, modes
from game_core.sim.course import MAX_DIGITS
from game_core.sim.pieces import SHIP_KINDS
from game_core.sim.race import MAX_TICKS
from game_core.sim.targets import MAX_LOCKS
from game_core.view import codes
from game_core.view.themes import THEMES
from scripts.generate import HEADER
from server.rooms import playlist, roster
from server.services.events.organising import MAX_COURSES


def numbers(table: type) -> dict[str, int]:
    return {name: number for name, number in vars(table).items() if name.isupper()}


def names(table: type) -> list[str]:
    """A list that the table's numbers index."""
    by_number = {number: name for name, number in numbers(table).items()}
    return [by_number[number] for number in range(len(numbers(table)))]


def argument_count(arguments: list[str]) -> int | None:
    """None for a command that ends in a list."""
    return None if any(name.startswith("*") for name in arguments) else len(arguments)


CONSTANTS = {
    "OPS": dict(zip(names(codes.Op), map(argument_count, codes.ARGUMENTS), strict=True)),
    "END": codes.END,
    "Cue": numbers(codes.Cue),
    "COLOURS": names(codes.Colour),
    "PAINTS": names(codes.Paint),
    "PATCHES": names(codes.Patch),
    "Move": numbers(codes.Move),
    "MAP_MARKS": [
        {"name": name, "colour": colour, "path": "M" + "L".join(f"{x} {y}" for x, y in corners) + "Z"}
        for name, colour, corners in MARKS
    ],
    "MARK_RADIUS": MARK_RADIUS,
    "SPRITES": names(codes.Sprite),
    "HULLS": names(codes.Hull),
    "WORDS": names(codes.Word),
    "SKIES": SKIES,
    "THEMES": [theme.name for theme in THEMES],
    "BUTTON_BITS": {
        "left": buttons.LEFT,
        "right": buttons.RIGHT,
        "accelerate": buttons.ACCELERATE,
        "fire": buttons.FIRE,
    },
    "MODES": list(modes.RACES),
    "TIME_ATTACK": modes.TIME_ATTACK,
    "LASER_RUN": modes.LASER_RUN,
    "DIFFICULTIES": DIFFICULTIES,
    "PIECE_FILTERS": [*LETTERS, PLAIN],
    "MEDALS": Medals._fields,
    "PRIX_PLAYER": PLAYER,
    "LOOK_CHOICES": CHOICES,
    "DEFAULT_LOOK": DEFAULT_LOOK,
    "LAB_RULES": RULES,
    "FULL_COUNT": COUNTS,
    "MAX_LOCKS": MAX_LOCKS,
    "EDITOR_TOOLS": TOOLS,
    "SHIP_LETTERS": {kind.name: kind.letter for kind in SHIP_KINDS},
    "MAX_DIGITS": MAX_DIGITS,
    "MAX_FILE_BYTES": MAX_FILE_BYTES,
    "DRIVER_LIMITS": {
        "ticks": MAX_TICKS,
        "printed": driver.MAX_PRINTED,
        "detail": driver.MAX_DETAIL,
        "patience": driver.PATIENCE_SECONDS,
        "grace": driver.GRACE_SECONDS,
    },
    "RECORD_KEYS": {
        name: (PLAYERS_KEY if name in OF_A_PLAYER else "") + record.key for name, record in RECORDS.items()
    },
    "PLAYERS_KEY": PLAYERS_KEY,
    "OWNERLESS_KEYS": OWNERLESS_KEYS,
    "MAX_SAVE_BYTES": MAX_SAVE_BYTES,
    "MOST_EVENT_COURSES": MAX_COURSES,
    "MAX_PLAYLIST": playlist.MAX_COURSES,
    "SEATS": roster.SEATS,
    "KNOCKOUT_SEATS": roster.KNOCKOUT_SEATS,
    "MOST_GHOSTS": MOST_GHOSTS,
}


def constants_js() -> str:
    """One item to a line, so that two branches' changes merge."""
    return HEADER + "".join(
        f"\nexport const {name} = /** @type {{const}} */ ({json.dumps(value, indent=2)});\n"
        if isinstance(value, dict | list | tuple)
        else f"\nexport const {name} = {json.dumps(value)};\n"
        for name, value in CONSTANTS.items()
    )
