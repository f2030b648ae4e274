"""Results of matches for tests, stored as a room would store them."""

from game_core.formats.run_file import read_run
from server.services.laps.checking import digest_of
from server.services.matches.recording import Entrant, MatchReport, RacedCourse, RoundResult, record_match
from server.text.ids import new_id
from tests.server.laps import STRAIGHT, time_of


def record(site, finishers, event_id=None, posted=True):
    """One round for points, from (player, run file) in the order of their finish."""
    entrants = []
    for place, (player, run_file) in enumerate(finishers, start=1):
        if posted:
            player.send("POST", "/api/runs", run_file).raise_for_status()
        laps, digests = [RoundResult(1, place, time_of(run_file))], {1: digest_of(read_run(run_file)).hex()}
        entrants.append(Entrant(place, player.id, place, 9 - place, None, laps, digests))
    courses = [RacedCourse(STRAIGHT, "time-attack", 1, None)]
    report = MatchReport(new_id(), event_id, "points", True, 0, courses, entrants, 1)
    record_match(site.db, report, unlimited(report))
    return report


def unlimited(report):
    return {entrant.member: () for entrant in report.entrants}
