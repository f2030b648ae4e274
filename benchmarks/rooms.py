"""Full rooms racing round after round on one process: is every finish kept, and does memory stay flat?

Half the rooms race each mode. All start together, so their finishes reach the database all at once. The
clients never post a lap themselves, as a page would: what is in the database came through the room.
It reads the server's memory and CPU time from /proc, so it needs Linux.
"""

import argparse
import asyncio
import os
import sqlite3
import statistics
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import httpx

from benchmarks.room_racer import RoomRacer, Tally
from game_core.sim.modes import RACES
from harness.services import Lockline
from server.rooms.roster import SEATS

MEMORY_TARGET = 1.05  # the last fifth of the run against the second, the first being warm-up


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def fill_rooms(server: Lockline, rooms: int, tally: Tally) -> list[RoomRacer]:
    racers: list[RoomRacer] = []
    socket_url = f"{server.url.replace('http', 'ws')}/api/rooms/socket"
    with httpx.Client(base_url=f"{server.url}/api", trust_env=False, timeout=60) as api:
        for room in range(rooms):
            players = [api.post("/players").json() for _ in range(SEATS)]
            host = {"Authorization": f"Bearer {players[0]['token']}"}
            code = api.post("/rooms", json={"mode": list(RACES)[room % 2]}, headers=host).json()["code"]
            for player in players:
                racers.append(RoomRacer(socket_url, code, player, tally, seed=len(racers)))
    return racers


async def race(racers: list[RoomRacer], tally: Tally, pid: int, seconds: int) -> list[float]:
    """The server's memory, each second. Rounds that are under way at the end are run to their finish."""
    memory = []
    async with asyncio.TaskGroup() as tasks:
        for racer in racers:
            tasks.create_task(racer.run())
        for _ in range(seconds):
            await asyncio.sleep(1)
            memory.append(resident_megabytes(pid))
        tally.racing = False
    return memory


def stored_laps(database: str) -> Counter[tuple[str, int]]:
    with closing(sqlite3.connect(database)) as connection:
        return Counter(connection.execute("SELECT player_id, time_ms FROM runs"))


def report(tally: Tally, stored: Counter[tuple[str, int]], memory: list[float]) -> bool:
    unplaced, lost, extra = (
        gap.total() for gap in (tally.driven - tally.placed, tally.driven - stored, stored - tally.driven)
    )
    fifth = len(memory) // 5
    early, late = statistics.mean(memory[fifth : 2 * fifth]), statistics.mean(memory[-fifth:])
    centiles = statistics.quantiles(tally.relay_seconds, n=100)
    print(f"{tally.driven.total()} finishes; {tally.resumed} connections cut and resumed")
    print(f"missing from results {unplaced}, from the database {lost}, stored twice {extra}; target 0")
    print(f"clients dropped by the server: {dict(tally.dropped) or 0}; target 0")
    print(f"memory: {late / early:.3f}x ({early:.1f}, then {late:.1f} MB); target at most {MEMORY_TARGET}x")
    print(f"inputs relayed in {centiles[49] * 1000:.0f} ms (median), {centiles[98] * 1000:.0f} ms (p99)")
    return not (unplaced or lost or extra or tally.dropped) and late / early <= MEMORY_TARGET


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=25)
    parser.add_argument("--seconds", type=int, default=300)
    options, tally = parser.parse_args(), Tally()
    with Lockline("--no-rate-limit") as server:  # or one address could not hold 400 connections
        pid, racers = server.process.pid, fill_rooms(server, options.rooms, tally)
        began, cpu_before = time.monotonic(), cpu_seconds(pid)
        memory = asyncio.run(race(racers, tally, pid, options.seconds))
        seconds, cpu = time.monotonic() - began, cpu_seconds(pid) - cpu_before
        server.stop()
        print(f"{len(racers)} clients for {seconds:.0f} s: {cpu / seconds:.0%} of a core")
        raise SystemExit(0 if report(tally, stored_laps(server.database), memory) else 1)


if __name__ == "__main__":
    main()
