"""The Gymnasium environment, and docs/gymnasium.md run as it is written."""

import copy
import hashlib
import re
import subprocess
import warnings
from itertools import combinations, islice
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from examples.learn_gold import learn
from game_core.campaign.cups import shipped_solution
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import DEFAULT_COURSE
from harness.services import ROOT, program

PAGE = (ROOT / "docs/gymnasium.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
ENVIRONMENT = "server.gym:Lockline-v1"
FLAT = "server.gym:LocklineFlat-v0"
EVERY_ID = ("server.gym:Lockline-v0", ENVIRONMENT, FLAT)
EVERY_PIECE = "6dc5wljljcjr5hr5plpcpr5jljcjr55xlxcxr5xlxcxr8n2n5i6isl5dldcdr5dldcdrwc5g5555v5555xc55q55555"

pytestmark = pytest.mark.filterwarnings("ignore:.*Lockline-v0 is out of date")


def lap(env):
    """What each step returns, for seeded buttons that are each held for a while, until past the finish."""
    random = Random(2)
    yield env.reset()
    for _ in range(400):
        buttons = random.choice((4, 4, 4, 12, 12, 5, 6, 13, 14))
        for _ in range(random.randint(1, 18)):
            yield env.step(buttons)


def checksum(env):
    digest = hashlib.sha256()
    for seen, *rest in lap(env):
        digest.update(
            repr([(name, part.shape, part.tobytes()) for name, part in seen.items()] + rest).encode()
        )
    return digest.hexdigest()[:16]


def test_the_environments_lap_has_the_same_time_on_the_server(any_site):
    exec(BLOCKS[0], names := {})
    posted = any_site.player().run(names["info"]["run_file"])
    assert (posted["time_ms"], posted["program"], posted["rank"]) == (names["info"]["time_ms"], "declared", 1)


@pytest.mark.parametrize("name", [ENVIRONMENT, FLAT])
@pytest.mark.parametrize("mode", ["time-attack", "laser-run"])
def test_the_environment_passes_gymnasiums_checks(name, mode):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(name, course=EVERY_PIECE, mode=mode, render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize(
    ("version", "course", "mode", "released"),
    [
        (0, DEFAULT_COURSE, "time-attack", "482f72d76d577c2f"),
        (0, DEFAULT_COURSE, "laser-run", "ee564f80a59dff2e"),
        (1, EVERY_PIECE, "time-attack", "c3d230e2ff454d2e"),
        (1, EVERY_PIECE, "laser-run", "be725b2c71a2b7c5"),
    ],
)
def test_released_versions_give_the_bits_that_commit_854b43e_gave(version, course, mode, released):
    env = gymnasium.make(f"server.gym:Lockline-v{version}", course="9xcn1", mode="laser-run")
    env.reset()
    env.reset(options={"course": course, "mode": mode})
    assert [checksum(env), checksum(env)] == [released] * 2  # the second lap uses what the first one kept


def test_the_flat_observation_is_version_1s_in_the_form_that_stable_baselines3_checks_for():
    flat, parts = (gymnasium.make(name, course=EVERY_PIECE, mode="laser-run") for name in (FLAT, ENVIRONMENT))
    assert flat.observation_space == gymnasium.spaces.Box(-1, 1, (165,), np.float32)
    assert flat.action_space == gymnasium.spaces.Discrete(16, start=0)
    for (seen, *rest), (by_name, *same) in zip(lap(flat), lap(parts), strict=True):
        assert seen.dtype == np.float32 and np.abs(seen).max() <= 1
        assert seen.tobytes() == b"".join(part.tobytes() for part in by_name.values())
        assert rest == same
        assert [type(value) for value in rest] in ([dict], [float, bool, bool, dict])


@pytest.mark.parametrize("name", EVERY_ID)
def test_an_observation_is_the_callers_to_keep_and_to_change(name):
    env = gymnasium.make(name, course=EVERY_PIECE, mode="laser-run")
    seen = [env.reset()[0], env.step(0)[0], env.step(0)[0], env.reset()[0]]
    arrays = [part for each in seen for part in (each.values() if isinstance(each, dict) else [each])]
    assert not any(np.shares_memory(one, other) for one, other in combinations(arrays, 2))
    first = copy.deepcopy(seen[0])
    for array in arrays:
        array[:] = 7
    np.testing.assert_equal(copy.deepcopy(env).reset()[0], first)


def test_an_action_is_any_kind_of_whole_number_and_nothing_else():
    env = gymnasium.make(FLAT)
    env.reset()
    for action in (4, np.int32(4), np.array(4)):
        env.step(action)
    for action in (-1, 16, 4.0, "4", None, np.array([4])):
        with pytest.raises(ValueError, match="from 0 to 15"):
            env.step(action)
    assert env.unwrapped.race.tick == 3


def test_the_picture_shows_pieces_drones_the_gunship_and_lasers():
    def pixels(course, colour, actions=(), mode="laser-run"):
        env = gymnasium.make(FLAT, course=course, mode=mode, render_mode="rgb_array")
        env.reset()
        for action in actions:
            env.step(action)
            if env.unwrapped.race.lasers:
                env.render()
        return (env.render()[40:] == colour).all(axis=2).sum()

    barrier, drone, hull, laser = (255, 74, 74), (255, 194, 74), (57, 48, 92), (255, 63, 164)
    assert pixels("5xc5", barrier) > 500 and pixels("55", barrier) == 0
    assert pixels("5hc5", drone) > 50 and pixels("5hc5", drone, mode="time-attack") == 0
    ship, waiting = "5g" + "5" * 20, [4] * 250
    assert pixels(ship, hull, waiting) > 500 and pixels(ship, hull) == 0
    assert pixels(ship, laser, waiting + [12] * 30) > pixels(ship, laser, waiting + [4] * 30) + 200
    assert gymnasium.make(FLAT).unwrapped.render() is None
    with pytest.raises(ValueError, match="rgb_array"):
        type(gymnasium.make(FLAT).unwrapped)(render_mode="human")


def test_the_docs_record_a_video_of_the_whole_lap(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(BLOCKS[1], names := {})
    (video,) = tmp_path.glob("videos/*.mp4")
    asked = ["-show_entries", "stream=width,height,r_frame_rate,nb_frames", "-of", "csv=p=0"]
    found = subprocess.run(
        [program("ffprobe", "ffmpeg"), *asked, video], capture_output=True, text=True, check=True
    )
    *size_and_rate, frames = found.stdout.strip().split(",")
    assert size_and_rate == ["480", "320", "60/1"]
    assert int(frames) == pytest.approx(names["env"].unwrapped.race.tick, abs=2)


def test_the_example_learns_a_gold_lap():
    first, *_, last = islice(learn(DEFAULT_COURSE, seed=0), 8)
    assert last["time_ms"] <= shipped_solution(DEFAULT_COURSE, "time-attack").medals.gold
    assert last["time_ms"] < first["time_ms"] - 300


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
