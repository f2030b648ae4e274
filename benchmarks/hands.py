"""How often scripted hands are taken for programs, and how many searching programs are caught.

python -m benchmarks.hands
"""

from game_core.campaign.cups import ALL_CUPS
from game_core.play.presses import pressed_by_program
from harness.hands import HANDS, by_hand, by_search

LAPS = 5000  # of each kind of hand


def main() -> None:
    for kind in HANDS:
        accused = sum(pressed_by_program(by_hand(kind, seed)) for seed in range(LAPS))
        print(f"{kind}: {accused} of {LAPS} taken for a program's")
    caught = [pressed_by_program(by_search(course.text)) for cup in ALL_CUPS for course in cup.courses]
    print(f"a search on each tick: {sum(caught)} of {len(caught)} campaign laps caught")


if __name__ == "__main__":
    main()
