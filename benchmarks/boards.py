"""Does a crowded board cost more than a quiet one? Two real servers are called in turn, and medians compared.

python -m benchmarks.boards
"""

from statistics import median

from benchmarks.hosting.crowd import crowd
from benchmarks.hosting.load import TOP_OF_BOARD, Client, each_database, novice_lap
from harness.services import Lockline, PostgreSQL

READS = 400
POSTS = 150


def crowded_server(postgresql: PostgreSQL | None, players: int, runs: int) -> Lockline:
    server = Lockline("--no-rate-limit", database=postgresql.new_database() if postgresql else None)
    crowd(server.database, players, runs)
    return server


def compare(measure: str, pairs: list[list[float]], target: float) -> None:
    quiet, crowded = map(median, zip(*pairs, strict=True))
    print(
        f"  {measure}: {crowded:.2f} ms against {quiet:.2f} ms = {crowded / quiet:.2f}x (at most {target}x)"
    )


def main() -> None:
    laps = [novice_lap(seed) for seed in range(POSTS)]
    for name, postgresql in each_database():
        print(name, flush=True)
        quiet, crowded = crowded_server(postgresql, 100, 1000), crowded_server(postgresql, 100_000, 1_000_000)
        with quiet, crowded:
            clients = Client(quiet.port), Client(crowded.port)
            reads = [[client.timed(TOP_OF_BOARD) for client in clients] for _ in range(READS)]
            compare("top of a board, 1,000,000 runs against 1,000", reads, 2)
            posts = [
                [client.timed("/api/runs", lap, client.new_token()) for client in clients] for lap in laps
            ]
            compare("posting a first lap, 100,000 players against 100", posts, 3)


if __name__ == "__main__":
    main()
