"""Events for tests, made and run through the API."""

import time
from datetime import UTC, datetime

from tests.server.laps import STRAIGHT
from tests.server.visitors import expect

HOUR = 3600


def in_seconds(seconds):
    return datetime.fromtimestamp(time.time() + seconds, UTC).isoformat()


def event_body(courses=(STRAIGHT,), opens=-HOUR, closes=HOUR, **fields):
    return {
        "title": "Friday Cup",
        "courses": [{"course": course, "mode": "time-attack"} for course in courses],
        "opens_at": in_seconds(opens),
        "closes_at": in_seconds(closes),
        "members_only": True,
    } | fields


def make_event(organiser, *arguments, **fields):
    made = expect(organiser.send("POST", "/api/events", event_body(*arguments, **fields)), 201)
    return Event(organiser, made)


def pass_time(site, seconds):
    """Makes every event and lap that much older."""
    site.sql("UPDATE events SET opens_at = opens_at - :by, closes_at = closes_at - :by", by=seconds)
    site.sql("UPDATE runs SET created_at = created_at - :by, resent_at = resent_at - :by", by=seconds)


class Event:
    def __init__(self, organiser, made):
        self.organiser, self.site = organiser, organiser.site
        self.id, self.url, self.invite = made["id"], made["url"], made["invite"]
        self.watch = made["watch"]
        self.path = f"/api/events/{self.id}"

    def ask_to_join(self, player, invite=None):
        return player.send("POST", f"{self.path}/members", {"invite": invite or self.invite})

    def join(self, player, status=201):
        expect(self.ask_to_join(player), status)
        return player

    def strike(self, run_id, reason="Cut the corner"):
        self.organiser.send("PUT", f"{self.path}/strikes/{run_id}", {"reason": reason}).raise_for_status()

    def remove(self, player, removed=True):
        path = f"{self.path}/members/{player.id}"
        self.organiser.send("PATCH", path, {"removed": removed}).raise_for_status()

    def correct(self, **fields):
        return self.organiser.send("PATCH", self.path, fields)

    def read(self, part="", **query):
        """As someone with the link for watching."""
        return self.site.read(self.path + part, watch=self.watch, **query)

    def standings(self):
        return self.read("/standings")["entries"]

    def times(self):
        return {entry["name"]: entry["times_ms"] for entry in self.standings()}
