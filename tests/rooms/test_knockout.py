"""A knockout: who goes through, what each page is sent of a large field, and what its results say."""

from server.rooms.match import COUNTDOWN_MS
from server.rooms.nearby import RIVALS
from server.rooms.room import LARGE_STATE_MS
from server.rooms.roster import FORGET_MS, HOLD_MS, KNOCKOUT_SEATS, SEATS
from tests.rooms.simulation import UPDATE_MS, Simulation, hex_of
from tests.server.laps import STRAIGHT, lap


def knockout(*names, course="5"):
    sim = Simulation(course)
    people = sim.seat(*names)
    people[0].say("choose", format="knockout")
    sim.wait(UPDATE_MS)
    return sim, people


def start(sim, host, lateness):
    host.say("start")
    sim.wait(LARGE_STATE_MS)
    for person, late in lateness.items():
        person.drive(hex_of(lap(late, sim.room.match.course)))


def race(sim, host, lateness):
    start(sim, host, lateness)
    sim.finish()
    sim.wait(LARGE_STATE_MS)


def places(sim):
    return [(one.player_id[3:], one.place, one.out_in) for one in sim.room.reports[-1].entrants]


def test_64_are_halved_to_one_and_no_finish_is_lost_when_the_room_moves():
    sim, (*field, extra) = knockout(*(f"P{number}" for number in range(KNOCKOUT_SEATS + 1)))
    host = field[0]
    assert (host.room["rounds"], host.sees("role")[extra.name]) == (6, "queued")
    for left in (64, 32, 16, 8, 4, 2):
        start(sim, host, {person: late for late, person in enumerate(reversed(field[-left:]))})
        assert (len(host.standings()), host.room["round"]["through"]) == (left, left // 2)
        if left == 32:
            sim.wait(COUNTDOWN_MS + 500)
            sim.move()
            assert [host.sees("role")[one.name] for one in (host, extra)] == ["out", "spectator"]
        sim.finish()
        sim.wait(LARGE_STATE_MS)
    assert (host.room["winners"], host.room["results"]) == ([field[-1].number], sim.room.reports[-1].id)
    assert [(name, place) for name, place, _ in places(sim)] == [(f"P{64 - at}", at) for at in range(1, 65)]
    assert [rank["place"] for rank in host.room["ranking"]] == [*range(1, 65), None]
    assert len(sim.room.laps) == sum(len(one.digests) for one in sim.room.reports[-1].entrants) == 126


def test_a_page_is_sent_only_the_nearest_and_a_spectator_whomever_they_follow():
    sim, (watcher, *field) = knockout("Watcher", *(f"P{number}" for number in range(40)), course=STRAIGHT * 2)
    watcher.say("watch", on=True)
    lateness = {person: 3 * (index * 7 % 40) for index, person in enumerate(field)}
    start(sim, watcher, lateness)
    sim.wait(COUNTDOWN_MS + 4000)
    watcher.say("follow", round=watcher.room["round"]["starts_at"], number=field[17].number)
    sim.finish()
    order = [person.number for person in sorted(field, key=lateness.get)]
    for person in field:
        own, *rivals = person.heard["nearby"][-1]["racers"]
        assert (own, len(rivals)) == (person.number, RIVALS)
        assert max(abs(order.index(rival) - order.index(own)) for rival in rivals) <= RIVALS
        assert sum(len(person.inputs_of(other)) for other in field) < SEATS * len(
            hex_of(lap(120, STRAIGHT * 2))
        )
        for rival in (other for other in field if other.number in rivals):
            assert person.inputs_of(rival) == hex_of(lap(lateness[rival], STRAIGHT * 2))
    assert watcher.inputs_of(field[17]) == hex_of(lap(lateness[field[17]], STRAIGHT * 2))


def test_only_finishers_go_through_and_a_tie_at_the_line_takes_both():
    sim, (ann, bo, cy, dee) = knockout("Ann", "Bo", "Cy", "Dee")
    race(sim, ann, {ann: 0, bo: 5, cy: 5, dee: 9})
    assert ann.sees("role") == {"Ann": "racer", "Bo": "racer", "Cy": "racer", "Dee": "out"}
    race(sim, ann, {})
    assert (ann.room["raced"], len(sim.room.reports)) == (1, 1)
    ann.say("choose", format="points")
    assert ann.heard["refused"][-1]["code"] == "room_match_under_way"
    race(sim, ann, {cy: 0})
    assert places(sim) == [("Cy", 1, None), ("Ann", 2, 2), ("Bo", 2, 2), ("Dee", 4, 1)]
    assert (ann.room["decided"], ann.sees("role")["Dee"]) == (True, "racer")


def test_one_who_is_away_between_rounds_is_still_in_and_one_who_left_is_in_the_results():
    sim, (ann, bo, cy) = knockout("Ann", "Bo", "Cy")
    race(sim, ann, {ann: 1, bo: 0, cy: 2})
    cy.say("leave")
    bo.disconnect()
    sim.wait(HOLD_MS + FORGET_MS)
    ann.say("ready", on=True)
    sim.wait(2 * UPDATE_MS)
    bo.connect()
    ann.drive(hex_of(lap(1, "5")))
    bo.drive(hex_of(lap(0, "5")))
    sim.finish()
    assert places(sim) == [("Bo", 1, None), ("Ann", 2, 2), ("Cy", 3, 1)]
