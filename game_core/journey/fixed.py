"""The Journey that ships with the game. Spaces part the phrases of a road, and are no part of its spelling.

Its board holds runs of exactly these roads and clocks, so a release that changes either gives it a new id.
`benchmarks/journey.py --clocks` prints the times that the drivers would set.
"""

from game_core.journey.journey import FORK, ROWS, Journey, JourneyStage
from game_core.journey.places import OPENINGS

# Row by row and from left to right: each stage's place, and its road after that place's opening.
ROADS = (
    {
        # A sweeper each way, and then the first barriers.
        "harbour": "566dl6dl66pl66 5444xr4dc4dc5pl5 66xl5dr5dr4pr44xr5xc 5pr6677665 44xr5dl5dl5xc5pr",
    },
    {
        # Weavers along a winding path, and gates to run through.
        "shrine": "66wl6wl66pc65xlxr5 44dc4dc5666pl6 4wr4wr45xlxr6666xl 5pr5xc443344xr 666xl5xc5dr5dr",
        # The sand is the quick way round the first tight corners.
        "dunes": "678sr8sr8sr76dl5pl 44dr4dr44pr444 6sr6sr6dl6dl6xl6sl5prsc5sc 4335dc6776 432sl2sl4dr5pr",
    },
    {
        # Long, lazy curves between banks of sand.
        "dunes": "4sl4sl4dr4dr4xr4sr5plsc5sc 6666xl6dc6dc5pr5 4sr4sr4pc5xc6dl6dl6sl6sl "
        "6wl6wl667766 44xr6dl6dl5xc5pr",
        # Jumps, first over a wall and then over a bend.
        "foundry": "6dc6dc5pc5jc5xlxcxr666 4333dr3dr334 6dr6dr5pr5jr8876 4444hr5pr5jr5xcxr5 6776dl5dl5pl",
        # Ice in the bends, and then a hairpin.
        "glacier": "67i7i7i6dl6dl5pl5 4335dc6776 43i2i2i34dr5dr5pr 6i6i5pri5i4xlxri4i34 689975pl",
    },
    {
        # The road narrows, but only where it hardly bends.
        "orbit": "44xr5pl5xc5n6n5ndc5dc 66dc6dc5444pr4 66xl5dr5dr5xc5n6n5n 4wr4wr443344 666xl5xc5dr5dr",
        # One long slide, and S-bends off it.
        "glacier": "44i4i4xri5dl5dl5xc5pr 6dl7dl76433pr4 67i7i7i6dl6dl5pl5 44322345pc 66xl4dr4dr5xc5pl",
        # The mountain path: gates on the way out of its S-bends.
        "shrine": "67wl7wl765xlxr4pc4 4333dr3dr334 68865xlxr3wr2wr4 4wl4wl5xlxr6776pc5xlxr 3224dr5dr5pr",
        # Ramps that cut the hairpins, for those who find them.
        "foundry": "5pr5jr9xlxc9864hr4dr 4dr3dr34677pl6 5pl5jl2247xr86 43111245pr 6886dl5dl5pl",
    },
    {
        # Home again, under the picket.
        "harbour": "6dl6dl665xlxc5pr44 4444xr4dc4dc5pl5 5g5666655 44455666 54444445 6666xl5pr5xc5pl5",
        # The bulwark, over one wide arc of the desert.
        "dunes": "432sl2sl2sl34dr5pr 66dc6dc5444pr4 5k6666666 66655444 44444455 665pc44pr45pc5",
        # The skimmer's shield has to be followed through S-bends.
        "foundry": "5pc5jc6xlxcxr776hl5dl5pl 4335dc6776 5v4433445 66654444 56677665 445pc66pl65pc5",
        # The shutter, after icy hairpins.
        "glacier": "67i7i53i2i3i4 6dl6dl789986 5z4433445 66i6i54i4i44 67776666 4444pr45pc55pl",
        # The flagship, at the end of the narrowest road.
        "orbit": "6n8n8n7n6n5pcn4dr4dr 41146dl8dl76 5q6777766 43456776 44333344 665pcn4n4n4n5pc5",
    },
)
SECONDS = (  # that each adds to the clock
    (41.5,),
    (28.4, 29.3),
    (27.9, 28.0, 29.8),
    (28.5, 28.8, 28.6, 29.5),
    (31.5, 30.9, 30.1, 32.5, 33.0),
)


def _stage(row: int, column: int, place: str) -> JourneyStage:
    road = OPENINGS[place] + ROADS[row][place].replace(" ", "") + (FORK if row < ROWS - 1 else "")
    return JourneyStage(road, place, round(SECONDS[row][column] * 1000))


FIXED = Journey(
    "fixed", tuple(tuple(_stage(row, *stage) for stage in enumerate(ROADS[row])) for row in range(ROWS))
)
