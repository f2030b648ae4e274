"""The golden laps, whose times and checksums are known, and a script that works both out in a browser."""

import json
from pathlib import Path

from game_core.campaign.cups import shipped_solution
from game_core.sim.course import DEFAULT_COURSE

GOLDEN = Path(__file__).parents[1] / "golden"
GOLDEN_LAPS = [lap for file in sorted(GOLDEN.glob("*.json")) for lap in json.loads(file.read_bytes())]
CHECKSUM_SOURCE = (GOLDEN / "checksum.py").read_text(encoding="utf-8")
KNOWN_LAPS = {lap["note"]: lap for lap in GOLDEN_LAPS if lap["mode"] == "time-attack"}
CAUSEWAY_LAP = shipped_solution(DEFAULT_COURSE, "laser-run").run  # clean, and full of big volleys

TIMES_AND_CHECKSUMS = [[lap["time_ms"], lap["checksum"]] for lap in GOLDEN_LAPS]
IN_PYODIDE = """(async (laps, source) => {
  const { pyodide } = lockline;
  const { read_run } = pyodide.pyimport("game_core.formats.run_file");
  const { replay } = pyodide.pyimport("game_core.play.replay");
  const lap_checksum = pyodide.runPython(`${source}\\nlap_checksum`, { globals: pyodide.toPy({}) });
  return laps.map((lap) => read_run(pyodide.toPy(lap))).map((run) => [replay(run), lap_checksum(run)]);
})(...VALUES)""".replace("VALUES", json.dumps([GOLDEN_LAPS, CHECKSUM_SOURCE]))
