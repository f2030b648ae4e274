"""The Time Attack laps whose times are known, by their notes."""

import json
from pathlib import Path

KNOWN_LAPS = {
    lap["note"]: lap
    for lap in json.loads((Path(__file__).parents[1] / "golden/time-attack.json").read_text())
}
