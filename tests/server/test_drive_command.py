"""`lockline drive`, and docs/bots.md run as it is written."""

import re
import shlex
import socket
import stat

import pytest

from game_core.campaign.cups import TOUR
from game_core.driver.road import Drone, Gunship, Piece, Road
from game_core.sim.course import DEFAULT_COURSE
from harness.services import ROOT
from server.assets.sandbox import MODULES

PAGE = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
FLAT_OUT = "def drive(road):\n    return ACCELERATE\n"


@pytest.fixture
def drive(lockline, tmp_path, monkeypatch):
    """Saves a driver as bot.py and runs it, as someone who has never posted."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("server.cli.posting.user_config_path", lambda *_, **__: tmp_path / "config")

    def run(source, *flags, course="5555", encoding="utf-8"):
        (tmp_path / "bot.py").write_bytes(source.encode(encoding))
        return lockline("drive", "bot.py", "--course", course, *flags)

    return run


def test_only_the_time_goes_to_standard_output(drive):
    assert drive("import os\nprint('hello')\nos.write(1, b'7\\n')\n" + FLAT_OUT) == (0, "4.020\n", "hello\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp932"])
def test_a_file_as_editors_save_it(drive, encoding):
    assert drive(f"# 全開\n{FLAT_OUT}".replace("\n", "\r\n"), encoding=encoding).out == "4.020\n"


@pytest.mark.parametrize(("encoding", "text"), [("shift_jis", "ソ表"), ("cp1252", "café €")])
def test_a_file_that_names_its_encoding(drive, encoding, text):
    source = f"# -*- coding: {encoding} -*-\nprint('{text}')\n{FLAT_OUT}"
    assert drive(source, encoding=encoding) == (0, "4.020\n", f"{text}\n")


def test_a_links_mode_is_not_used_and_it_says_so(drive):
    link = "https://lockline.example/c/5555?mode=laser-run"
    note = "This lap is in time-attack. For the link's mode, use --mode laser-run.\n"
    assert drive(FLAT_OUT, course=link) == (0, "4.020\n", note)
    assert drive(FLAT_OUT, "--mode", "laser-run", course=link).err == ""


def test_a_course_by_its_name_or_its_link(drive):
    text = next(course.text for course in TOUR if course.id == "green-light")
    names = (
        text,
        "green-light",
        " Green Light",
        "グリーンライト",
        f"https://lockline.example/c/{text}?ghost=a",
    )
    assert len({drive(FLAT_OUT, course=name) for name in names}) == 1
    assert drive(FLAT_OUT, course="https://lockline.example/code?course=5555&source=x%3D1").out == "4.020\n"
    assert "not a digit" in drive(FLAT_OUT, course="5505").err


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("1 / 0", "bot.py, line 3, tick 5: This line divides by zero."),
        ("while True: road.speed", "bot.py, line 3, tick 5: The driver gave no answer within 1 s"),
        ("sum(range(10**11))", "bot.py, tick 5: The driver gave no answer within 1 s"),
        ("import os; os._exit(0)", "bot.py, tick 5: The driver broke"),
    ],
)
def test_a_failure_says_where(drive, line, said):
    status, out, err = drive(
        f"def drive(road):\n    if road.tick == 5:\n        {line}\n    return 4", "--patience", 1
    )
    assert (status, out) == (1, "")
    assert said in err


def test_tampering_gains_nothing(drive):
    cheat = "from game_core.sim.race import Race\nRace.physics = Race.physics.changed(drive=9.0)\n"
    cheat += "from game_core.sim.runner import Runner\nmove = Runner.move\n"
    cheat += "Runner.move = lambda runner, buttons, course, _: move(runner, buttons, course, Race.physics)\n"
    status, out, err = drive(cheat + FLAT_OUT)
    assert (status, out) == (1, "")
    assert "unfinished" in err


def test_a_driver_imports_the_files_beside_it(drive, tmp_path):
    (tmp_path / "gears.py").write_text("TOP = 4")
    assert drive("import gears\ndrive = lambda road: gears.TOP").out == "4.020\n"


def test_every_post_is_by_one_player_whose_token_is_private(drive, any_site, tmp_path):
    first = drive(FLAT_OUT, "--post", any_site.url, "--name", "Flat out")
    second = drive(FLAT_OUT, "--post", f" {any_site.url}/", course="555")
    [entry] = any_site.board(programs=True)["entries"]
    assert first == (
        0,
        "4.020\n",
        f"Posted as Flat out, rank 1 of 1 programs: {any_site.url}/r/{entry['run_id']}\n",
    )
    assert "Posted as Flat out" in second.err
    assert any_site.board()["total"] == 0
    [token] = tmp_path.glob("config/players/*.token")
    assert stat.S_IMODE(token.stat().st_mode) == 0o600


def test_a_recovery_code_makes_it_the_browsers_player_from_then_on(drive, any_site):
    code = any_site.player("Aiko").recovery_code()
    assert "Posted as Aiko" in drive(FLAT_OUT, "--post", any_site.url, "--recovery-code", code.lower()).err
    assert "Posted as Aiko" in drive(FLAT_OUT, "--post", any_site.url, course="555").err


def test_a_refusal_gives_the_servers_reason_and_still_the_time(drive, any_site):
    status, out, err = drive(FLAT_OUT, "--post", any_site.url, "--recovery-code", "0" * 20)
    assert (status, out) == (1, "4.020\n")
    assert "says: No player has that recovery code." in err
    any_site.wipe()
    assert "now forgotten" in drive(FLAT_OUT, "--post", any_site.url).err
    assert drive(FLAT_OUT, "--post", any_site.url).status == 0


def test_a_server_that_is_away(drive):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, out, err = drive(FLAT_OUT, "--post", f"http://127.0.0.1:{deaf.getsockname()[1]}")
    assert (status, out) == (1, "4.020\n")
    assert "cannot be reached" in err


def test_the_pages_commands_do_what_it_says(drive, lockline, any_site, tmp_path):
    (tmp_path / "bot.py").write_text(BLOCKS[0])
    commands = re.findall(r"(?m)^uv run lockline (drive [^#\n]*)(?:# prints ([\d.]+))?", PAGE)
    assert len(commands) >= 3
    for command, time in commands:
        status, out, _ = lockline(*shlex.split(command.replace("http://localhost:8000", any_site.url)))
        assert status == 0
        assert out == f"{time}\n" or not time
    assert any_site.names(DEFAULT_COURSE, programs=True) == ["Middle of the road"]


def test_the_pages_race_without_a_driver(capsys):
    exec(BLOCKS[1], {})
    assert capsys.readouterr().out == "4020 ms\n"


def test_the_page_lists_all_that_a_driver_has():
    assert set(re.findall(r"`road\.(\w+)", PAGE)) == {name for name in vars(Road) if name[0] != "_"}
    for kind in (Piece, Drone, Gunship):
        row = re.search(rf"(?m)^\| a {kind.__name__.lower()} \|.*", PAGE)[0]
        assert tuple(re.findall(r"`(\w+)`", row)) == kind._fields
    assert [module for module in MODULES if f"`{module}`" not in PAGE] == ["__future__"]
