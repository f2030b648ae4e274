"""How each mode is driven, and what its work costs. `search.py` has its batch, which needs NumPy."""

from typing import Any, NamedTuple

from game_core.sim.modes import LASER_RUN
from game_core.sim.race import Race
from server.solver.budget import Prices
from server.solver.shooting import Shooting
from server.solver.tactics import Tactics


class Model(NamedTuple):
    tactics: Tactics[Any]
    prices: Prices
    piece_prices: Prices  # on a road with pieces


PLAIN_MODEL = Model(
    Tactics(),
    Prices(replayed=0.7, driven=3.4, batch=27.0, runner=0.015, sorting=0.03),
    Prices(replayed=1.7, driven=9.0, batch=60.0, runner=0.025, sorting=0.09),
)
MODELS = {
    LASER_RUN: Model(
        Shooting(),
        Prices(replayed=2.8, driven=5.8, batch=70.0, runner=0.015, sorting=0.13),
        Prices(replayed=4.0, driven=12.0, batch=120.0, runner=0.03, sorting=0.15),
    ),
}


def model_for(race: Race) -> Model:
    return MODELS.get(race.mode, PLAIN_MODEL)


def prices_for(race: Race) -> Prices:
    model = model_for(race)
    return model.piece_prices if race.course.pieces else model.prices
