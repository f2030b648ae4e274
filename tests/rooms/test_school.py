"""A whole school behind one address, on a real server with its default settings and its own clock."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from websockets.asyncio.client import connect

from harness.services import Lockline, wait_for
from server.connections import raise_file_limit
from server.rooms.roster import SEATS
from tests import loops
from tests.rooms.clients import make_room
from tests.rooms.simulation import hex_of
from tests.server.events import make_event
from tests.server.laps import lap, time_of
from tests.server.visitors import Site

PUPILS = 300
AT_ONCE = 20  # requests
SOLO_LAP, ROOM_LAP = lap(9, "5"), lap(6, "5")


async def race(url, code, pupil, all_in):
    """The host starts once the whole school is in its rooms. Ends when the pupil's lap has its time."""
    async with connect(f"ws{url.removeprefix('http')}/api/rooms/socket", proxy=None) as socket:

        def say(kind, **fields):
            return socket.send(json.dumps({"type": kind, **fields}))

        await say("hello", room=code, token=pupil.token)
        started = sent = False
        async for text in socket:
            message = json.loads(text)
            assert message["type"] not in ("dropped", "refused"), message
            if message["type"] == "welcome":
                you = message["you"]
                all_in.add(pupil.id)
            if "room" in message:
                room = message["room"]
            if message["type"] != "ping":
                continue
            await say("pong", now=message["now"])
            if not room["round"]:
                if len(all_in) == PUPILS and room["host"] == you and not started:
                    started = True
                    await say("start")
            elif sent:
                if all(row["time_ms"] for row in room["round"]["standings"]):
                    return
            elif message["now"] > room["round"]["starts_at"] + time_of(ROOM_LAP):
                sent = True
                await say("inputs", round=room["round"]["starts_at"], first=0, buttons=hex_of(ROOM_LAP))


async def race_all(url, codes, pupils):
    all_in = set()
    async with asyncio.timeout(120), asyncio.TaskGroup() as tasks:
        for number, pupil in enumerate(pupils):
            tasks.create_task(race(url, codes[number // SEATS], pupil, all_in))


def test_a_school_registers_joins_an_event_enters_rooms_and_races():
    raise_file_limit()
    with Lockline() as server, Site(server.url, server.database) as site, ThreadPoolExecutor(AT_ONCE) as pool:
        event = make_event(site.player("Teacher"), ["5"])
        pupils = list(pool.map(site.player, (f"Pupil {number}" for number in range(PUPILS))))
        list(pool.map(event.join, pupils))
        list(pool.map(lambda pupil: pupil.run(SOLO_LAP), pupils))
        loops.run(race_all, site.url, [make_room(pupil, "5") for pupil in pupils[::SEATS]], pupils)
        wait_for(lambda: list(event.times().values()) == [[time_of(ROOM_LAP)]] * PUPILS)
