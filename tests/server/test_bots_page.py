"""docs/bots.md, run as it is written, and the Gymnasium environment that it describes."""

import re
import warnings

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import DEFAULT_COURSE
from harness.services import ROOT

BLOCKS = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(encoding="utf-8"), re.DOTALL)
ENVIRONMENT = "server.gym:Lockline-v1"


def test_each_reader_gets_a_lap_on_the_programs_board_and_its_link(any_site, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    for reader in (1, 2):
        exec("".join(BLOCKS[:2]).replace("http://localhost:8000", any_site.url), {})
        printed = re.fullmatch(r"(\d+) ms\nRank (\d) of (\d) programs: (\S+)\n", capsys.readouterr().out)
        entry = any_site.board(DEFAULT_COURSE, programs=True)["entries"][-1]
        link = f"{any_site.url}/r/{entry['run_id']}"
        assert printed.groups() == (str(entry["time_ms"]), str(reader), str(reader), link)
        assert "Middle of the road" in any_site.get(link).text
    assert any_site.board(DEFAULT_COURSE)["total"] == 0


def test_the_environments_lap_has_the_same_time_on_the_server(any_site):
    exec(BLOCKS[2], names := {})
    posted = any_site.player().run(names["info"]["run_file"])
    assert (posted["time_ms"], posted["program"], posted["rank"]) == (names["info"]["time_ms"], "declared", 1)


@pytest.mark.parametrize("mode", ["time-attack", "laser-run"])
def test_the_environment_passes_gymnasiums_checks(mode):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(ENVIRONMENT, course="5qpc7xl3i5n5jr5dc5", mode=mode).unwrapped)


@pytest.mark.filterwarnings("ignore:.*Lockline-v0 is out of date")
def test_version_1_adds_the_fight_to_what_version_0_observes():
    old, new = (
        gymnasium.make(f"server.gym:Lockline-v{version}", course="5q" + "5" * 20, mode="laser-run")
        for version in (0, 1)
    )
    old.reset()
    assert not any(new.reset()[0][key].any() for key in ("ship", "strikes", "hatches"))
    laps = [(old.step(ACCELERATE)[0], new.step(ACCELERATE)[0]) for _ in range(600)]
    for before, seen in laps:
        assert set(before) == {"runner", "road", "pieces", "drones"}
        assert all((before[key] == seen[key]).all() for key in before)
        assert new.observation_space.contains(seen)
    ticks = [seen for _, seen in laps]
    marked = next(seen for seen in ticks if seen["strikes"].any())
    assert marked["ship"].tolist() == [0, 0, 0, 0, 1, 1, 1, 1, 0]
    assert sorted(marked["strikes"]) == [0, 1, 1] and marked["strikes"][1] == 1
    opened = next(tick for tick, seen in enumerate(ticks) if seen["hatches"][0])
    assert ticks[opened - 30]["hatches"].tolist() == [0] * 5 + [1] * 11


def test_it_observes_bends_pieces_and_drones_where_they_are():
    env = gymnasium.make(ENVIRONMENT, mode="laser-run")
    seen, _ = env.reset(options={"course": "5pl9xr5hr5i5555"})
    assert seen["road"][6].tolist() == pytest.approx([1, 2 / 3])
    marked = [tuple(map(int, place)) for place in zip(*seen["pieces"].nonzero(), strict=True)]
    assert marked == [(0, 0, 0), (1, 1, 2), (3, 4, 0), (3, 4, 1), (3, 4, 2)]
    ahead, offset, armour = seen["drones"][0]
    assert 0.5 < ahead < 0.75 and offset == pytest.approx(4 / 9, abs=0.01) and armour > 0
    later = [env.step(ACCELERATE)[0] for _ in range(30)][-1]
    assert 0 < later["drones"][0][0] < ahead and later["runner"][1] > 0
    with pytest.raises(ValueError, match="from 0 to 15"):
        env.step(16)


def test_the_environment_works_with_gymnasiums_own_tools():
    env = gymnasium.wrappers.TimeAwareObservation(gymnasium.make(ENVIRONMENT, render_mode=None))
    env.reset()
    assert env.step(4)[0].shape == env.observation_space.shape
    several = gymnasium.make_vec(ENVIRONMENT, num_envs=2, course="55")
    several.reset(seed=1)
    assert several.step([4, 0])[0]["runner"][:, 1].nonzero()[0].tolist() == [0]


def test_reset_honours_or_refuses_each_option():
    env = gymnasium.make(ENVIRONMENT)
    env.reset(options={"course": "575", "mode": "laser-run"})
    env.reset()
    assert (env.unwrapped.race.course.text, env.unwrapped.race.mode) == ("575", "laser-run")
    with pytest.raises(ValueError, match="not speed"):
        env.reset(options={"speed": 2})
