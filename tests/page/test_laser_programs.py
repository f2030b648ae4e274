"""The programs that the Lab's Code button gives, with its settings in them, against the game's own laser."""

import json
import re
import subprocess
from math import radians
from random import Random

import numpy as np
import pytest
from gdtoolkit.parser import parser

from game_core import trace_laser
from game_core.lab.settings import RANGES, LabSettings
from game_core.lab.volley import LabVolley, target_after
from harness.services import ROOT, program

LAB = ROOT / "web/js/screens/lab"
RANDOM = Random(1)


def either(low, high):
    return RANDOM.choice((low, high))


def picked(pick):
    """Every setting is picked from its range, but there are few lasers."""
    values = {name: pick(low, high) for name, (low, high, _) in RANGES.items()}
    return LabSettings().changed(values | {"lasers": RANDOM.randint(1, 12)})


CASES = [
    LabSettings(),
    LabSettings(gain=1),  # it orbits until it expires
    LabSettings(moving=1, target_x=500, target_y=30),
    LabSettings(turn=1e-7, speed=0.5 + 2 / 3, lasers=1, aim=0),
    LabSettings(lasers=1, target_x=200),
    *(LabSettings().changed({name: end}) for name in RANGES for end in RANGES[name][:2]),
    *map(picked, (min, max, *(RANDOM.uniform, either) * 16)),
]

# Each runs a program's first volley, and prints its paths and its longest trail.
JAVASCRIPT = """
  const paths = [];
  let beads = 0;
  do {
    const ended = lasers.map((laser) => laser.ended);
    tick();
    lasers.forEach((laser, i) => ended[i] || (paths[i] ??= []).push([laser.x, laser.y]));
    beads = Math.max(beads, ...lasers.map((laser) => laser.trail.length));
  } while (lasers.some((laser) => laser.trail.length));
  console.log(JSON.stringify([paths, beads]));
"""
NO_PAGE = "const document = { querySelector: () => ({ getContext: () => ({ scale() {} }) }) };"
CSHARP = """
public static class Check {
    public static void Run() {
        var volley = new Volley();
        var paths = Array.ConvertAll(volley.Fan, _ => new List<string>());
        int beads = 0;
        do {
            var ended = Array.ConvertAll(volley.Fan, laser => laser != null && laser.Ended);
            volley.Tick();
            for (int i = 0; i < paths.Length; i++) {
                Laser laser = volley.Fan[i];
                if (!ended[i]) paths[i].Add(FormattableString.Invariant($"[{laser.X:R},{laser.Y:R}]"));
                beads = Math.Max(beads, laser.Trail.Count);
            }
        } while (Array.Exists(volley.Fan, laser => laser.Trail.Count > 0));
        var rows = Array.ConvertAll(paths, path => "[" + string.Join(",", path) + "]");
        Console.WriteLine("[[" + string.Join(",", rows) + "]," + beads + "]");
    }
}
"""


def run(*command, given=None):
    ran = subprocess.run(command, input=given, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def run_node(script):
    return run("node", "--input-type=module", given=script)


def programs(file):
    """For each case, as the page gives it."""
    text, cases = (LAB / "programs" / file).read_text(encoding="utf-8"), [case._asdict() for case in CASES]
    script = f"""
      import {{ withSettings }} from "{(LAB / "with-settings.js").as_uri()}";
      console.log(JSON.stringify({json.dumps(cases)}.map((each) => withSettings({json.dumps(text)}, each))));
    """
    return json.loads(run_node(script))


def true_paths(case):
    first, gap = case.fan()
    if not case.moving:
        homing = {"turn_rate": case.turn, "gain_factor": case.gain, "radius": case.radius}
        headings = (radians(first + gap * index) for index in range(case.lasers))
        return [
            trace_laser(case.launcher, way, case.target, case.speed, "near-gain", **homing)
            for way in headings
        ]
    volley = LabVolley(case, "near-gain")  # trace_laser's target is still
    paths = {laser: [] for laser in volley.lasers}
    while flying := volley.flying:
        volley.step(target_after(case, volley.ticks + 1))
        for laser in flying:
            paths[laser].append((laser.x, laser.y))
    return list(paths.values())


def hold_to_the_game(printed):
    for case, line in zip(CASES, printed.splitlines(), strict=True):
        (paths, beads), expected = json.loads(line), true_paths(case)
        assert list(map(len, paths)) == list(map(len, expected)), case
        assert np.abs(np.concatenate(paths) - np.concatenate(expected)).max() < 1e-6, case
        assert beads == min(case.beads, 1 + max(map(len, paths))), case


def test_the_javascript_flies_the_games_laser():
    scripts = (re.search("<script>(.*)</script>", page, re.DOTALL)[1] for page in programs("laser.html"))
    blocks = "".join(f"{{{script}{JAVASCRIPT}}}" for script in scripts)
    hold_to_the_game(run_node(f"{NO_PAGE} function requestAnimationFrame() {{}} {blocks}"))


def test_the_csharp_flies_the_games_laser_and_its_unity_part_parses(tmp_path):
    mcs, mono = program("mcs", "mono-mcs"), program("mono", "mono-mcs")
    spaces = "".join(
        f"namespace Case{n} {{\n{code}{CSHARP}}}\n" for n, code in enumerate(programs("LaserDemo.cs"))
    )
    calls = "".join(f"Case{n}.Check.Run();" for n in range(len(CASES)))
    source = tmp_path / "cases.cs"
    source.write_text(f"{spaces}class Program {{ static void Main() {{ {calls} }} }}", encoding="utf-8")
    run(mcs, "-warnaserror", source)
    hold_to_the_game(run(mono, source.with_suffix(".exe")))
    run(mcs, "--parse", "-define:UNITY_5_3_OR_NEWER", source)


@pytest.mark.parametrize("case", [0, 3, -1])
def test_the_gdscript_parses_and_has_every_setting(case):
    code = programs("laser.gd")[case]
    parser.parse(code)
    constants = re.findall(r"^const (\w+): \w+ = (\S+)", code, re.MULTILINE)
    assert {name.lower(): float(value) for name, value in constants} == CASES[case]._asdict()
