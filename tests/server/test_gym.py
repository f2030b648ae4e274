"""The Gymnasium environment, and docs/gymnasium.md run as it is written."""

import re
import warnings

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from game_core.sim.buttons import ACCELERATE
from harness.services import ROOT

PAGE = (ROOT / "docs/gymnasium.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
ENVIRONMENT = "server.gym:Lockline-v1"


def test_the_environments_lap_has_the_same_time_on_the_server(any_site):
    exec(BLOCKS[0], names := {})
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
