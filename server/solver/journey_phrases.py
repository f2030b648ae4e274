"""The phrases of a day's Journey. Each table has gentle, middling and hard ones, in that order.

A phrase is eight digits, and has at most the gentlest bend at each end, so any can follow any other.
Each turns right first, and may be mirrored.
"""

BENDS = (
    (  # long sweepers
        "666dl6dl66pl66",
        "6666xl6dc6dc5pr5",
        "6wl6wl667766",
        "5pr5xc667766xl",
    ),
    (  # tighter ones, and S-bends
        "6777dl7dl776",
        "6775dc4334",
        "6dl7dl76433pr4",
        "66788765pc",
    ),
    (  # hairpins
        "67999865pl",
        "68864224",
        "6dl6dl789986",
        "69964dr2dr34",
    ),
)
PLACE_PHRASES = {
    "harbour": (  # pads and barriers
        ("66xl5dr5dr4pr44xr5xc", "6dl6dl665xlxc5pr44"),
        ("6pl67xr76xlxc65pr5", "5pr66xcxr5pl43xl34"),
        ("6pl78xlxc875dr5dr5pr", "6pr7xcxr753xlxc234"),
    ),
    "dunes": (  # sand
        ("6sr6sr6dl6dl6xl6sl5prsc5sc", "6sl6sl6pc5xc4dr4dr4sr4sr"),
        ("678sr8sr8sr76dl5pl", "6slsr6pcslsr7slsr6dc4dc3sl3sl4"),
        ("679sr9sr9sr9sr75pl", "68sr8sr52sl1sl2sl4"),
    ),
    "glacier": (  # ice
        ("66i6i6xli5dr5dr5xc5pl", "6i6i6dl5dl5xc4i4i4xr"),
        ("67i7i7i6dl6dl5pl5", "6i6i5pri5i4xlxri4i34"),
        ("67i8i8i76dl5dl5pl", "67i7i53i2i3i4"),
    ),
    "shrine": (  # weavers, and gates of two barriers
        ("66wl6wl66pc65xlxr5", "6wl6wl65xlxr4444xr"),
        ("67wl7wl765xlxr4pc4", "6wr6wr5xlxr4334pc5xlxr"),
        ("68865xlxr3wr2wr4", "6wl7wl9975xlxr4pc4xlxr"),
    ),
    "orbit": (  # narrow road
        ("66xl5pr5xc5n4n5ndc5dc", "66xl5dr5dr5xc5n6n5n"),
        ("6n7n7n6n5pcn4n4dr4dr", "6dl6dl6n7n5n3n4n4pc"),
        ("6n8n8n7n6n5pcn4dr4dr", "6n7n7n5n3n2n3n4"),
    ),
    "foundry": (  # ramps
        ("6dc6dc5pc5jc5xlxcxr666", "6666hl5pl5xl5jr5xlxcxr"),
        ("6dr6dr5pr5jr8876", "5pc5jc6xlxcxr776hl5dl5pl"),
        ("5pr5jr9xlxc9864hr4dr", "5pr5jr8863xl24"),
    ),
}
# The road under a gunship. It is plain, since the ship's own attacks need the lanes.
FIGHT_ROADS = (
    ("55666655", "66655444", "56666665"),
    ("56677665", "66654444", "66666666"),
    ("67776666", "67654334", "66777766"),
)
FORK_APPROACHES = ("666xl5xc5dr5dr", "6776xl5dr5pr", "66xl4dr4dr5xc5pl")  # six digits each
RUN_INS = ("6666xl5pr5xc5pl5", "66xl5pr44xr45pc5")
