"""Requests about a Grand Prix. The page hands over what it has stored, and stores what it is answered."""

from typing import NamedTuple

from game_core.campaign import grand_prix
from game_core.campaign.grand_prix import POINTS, Heat, Placing, SavedPrix, Standing, better
from game_core.client.lap_scene import LapScene
from game_core.client.seat import Seat


class PrixState(NamedTuple):
    places: list[int]  # the player's, in each race so far
    last_race: list[Placing]
    standings: list[Standing]
    place: int
    prize: str | None  # the medal of the best runner that the player is ahead of
    over: bool
    assisted: bool  # whether any of these races was
    best_place: int | None
    best_assisted: bool  # whether that place has been taken only with assists
    points: list[int]  # for each place in a race


def state(prix: SavedPrix, courses: list[str]) -> PrixState:
    prix = _on_courses(prix, courses)
    heats, best_place = prix.heats, better(prix.best_place, prix.assisted_place)
    return PrixState(
        places=[grand_prix.player_place([heat]) for heat in heats],
        last_race=grand_prix.finishing_order(heats[-1]) if heats else [],
        standings=grand_prix.standings(heats),
        place=grand_prix.player_place(heats),
        prize=grand_prix.best_beaten(heats),
        over=grand_prix.is_over(prix),
        assisted=any(heat.assisted for heat in heats),
        best_place=best_place,
        best_assisted=best_place != prix.best_place,
        points=list(POINTS),
    )


def race_field(seat: Seat) -> None:
    """The ghosts of the lap that is lined up are a field, so the gap is to the next one to be passed."""
    seat.showing(LapScene).gap_to_next = True


def with_race(
    prix: SavedPrix, courses: list[str], course: str, times: dict[str, int], assisted: bool = False
) -> SavedPrix:
    prix = _on_courses(prix, courses)
    if grand_prix.is_over(prix):
        return prix
    heats = grand_prix.with_heat(prix.heats, Heat(course, times, assisted), courses)
    prix = prix._replace(heats=heats, races=len(courses))
    place = grand_prix.player_place(heats) if grand_prix.is_over(prix) else None
    if any(heat.assisted for heat in heats):
        return prix._replace(assisted_place=better(prix.assisted_place, place))
    return prix._replace(best_place=better(prix.best_place, place))


def _on_courses(prix: SavedPrix, courses: list[str]) -> SavedPrix:
    """Only races on the cup's own courses count."""
    heats: list[Heat] = []
    for heat in prix.heats:
        heats = grand_prix.with_heat(heats, heat, courses)
    return prix._replace(heats=heats)
