"""The campaign's roads, by cup. A cup is named after its scenery, and brings in one or two pieces.

Its first course shows the piece safely, the next ones test it, and the fifth combines it with the rest. The
sixth has the cup's gunship twice: on plain road, and then among the cup's pieces.
Spaces part the phrases of a road, and are no part of its spelling. docs/medals.md says how to change one.
"""

# In no cup: one short fight with the smallest gunship, for a newcomer.
FIRST_CONTACT_ROAD = "55dc5dc5pc55g5555555655545555555pl55pr55pl5665pr55pl55pc55"

ROADS = {
    "harbour": {  # pads, then barriers
        "green-light": """
            55dc5dldcdr5dldcdr55 5pc555 655pl5pl55 455dc5dc55 5pr55
            665 5pc55 445 5pl5dl5dl 55pc55pr55pc55""",
        "stepping-stones": """
            55dc5pc5dc 5pr55pc55pl5 665 5pl5dl5pc5dc5pr5 4445wr
            5prdr555pl555prhr5dr 5pr6776 5dl5pl5dc5pc55pr55pc55pl55""",
        "bollards": """
            55dl5dl55xc5 5pr55xr5 66xl5dc 5pcdc55xc5 44xr5dc5dc5 5xlxc55pr5
            55xcxrdl5dl5pl5 665xlxr5pc5wc5dc 445xcxr55pl55xlxr55""",
        "fools-gold": """
            55dc5pc5dc5 5pr55xr5 5pl55xl5 6pl7xlxc65 5pr5hr5dr5 5pl5xl55pc5
            44pr3xcxr45 5pl55dc5dc 5pr5xcxr5 5pl565xlxr5pc55""",
        "rush-hour": """
            55dr5dr5pr55xcxr5 5pl56xlxr65 5pr5wr5dr5xr 5pl8875hc 5pcdc55xlxc5pr5
            43xr34 5dl5pl5hl5xl55pc5xlxr5 5pr2235dl 5pldl55xlxc5pr55xcxr5pl55""",
        "harbour-patrol": """
            55dc5dc5pc5 5g555555 5665 5555 5pr55xcxr5pl5 4435 5dr5dr5pr55xr5pc5
            5g555xl5 5665 5xr555 445xc5 55pl5 665xlxr5pc55pr55""",
    },
    "foundry": {  # ramps
        "lift-off": """
            55dc5dc5pc5jc555 5pr5jr5xcxr55 665 5pl5jl5xlxc55dc5dc 445
            5pc5jc5xlxcxr55 5pr5566 5dl5dl5pl5jl5xlxcxr55 5pr55pc55""",
        "hurdles": """
            55dl5dl5pl5jl5xlxcxr55 5pc5jc5xlxcxr55dr 5prdr5jr5xlxcxr55 44 5wr5dr5
            5pl5jl5xlxcxr55dr 5prdr5jr5xlxcxr55 66 5dc5dc5pc5jc5xlxcxr55pl55""",
        "corner-cutter": """
            55dr5dr5pr55xc5jr88xl55wl 5pldl55xc5jl22xr55 5pr55xcxr5pl5hl5dl5
            5xl5pr5jr9xlxc95wc5dc 5pc5xc55pl5jl1xcxr155 5xlxc5pr5dr5dr55xcxr5pl55""",
        "look-before-you-leap": """
            55dc5dc5jc5pc55 5pr5jr5xlxcxr55 665 5jl5pl5pl55xl5 5dr5dr5pr5jr55
            5xcxr5wl5pldl5 445 5pc5jc55xc5 5jr5pr5wr5dr5 5pl5jl5xlxcxr55pc55""",
        "blast-furnace": """
            55dc5dc5pc5pc5jc5xlxcxr5xlxcxr55 6776 5pl55xlxcwr5prdr5jr8xlxc855 5hl5dl5pl5
            44pr3xcxr45wl 5pldl5pl5jl2xcxr255 5xlxr5jc5pc55 5dr5dr5pr5pr5jr5xlxcxr5xlxcxr55pc55""",
        "heavy-metal": """
            55dc5dc5pc5 5k666666 6666 6666 655 5pc5jc5xlxcxr55 5dl5dl5pl5jl5xlxc55
            5k444444 4xl444 4444 4jl55 5pr5jr5xlxcxr55pc55""",
    },
    "dunes": {  # sand
        "soft-shoulder": """
            55dc5dc5slsr5pcslsr5slsr5 5scsr5plscsrhl5scsrdl5 678sr8sr8sr75 5pr5dr5dr
            5slsc5prslsc5 432sl2sl2sl35 5pl55xl5pc5dc5slsrdc 55pr55pl55""",
        "sand-trap": """
            55dr5dr5pr5 579sr9sr9sr75hl 5pldl55xl5pc5 5pl31sl1sl1sl35 5pr5wr5dr55pl5
            579sc9sc9sc75 5pc55xcxr5pl5dl5dl 55pr55""",
        "oasis": """
            55dl5scsrdl5plscsr5scsr5 5slsc5prslsc5slsc5 66sl6sl5 5slsr5pcslsr5slsrhc5dc
            5sl5plsl5sl5 44sr4sr5 5prsr5sr5xcxr5 5pl5dl5dl5 5slsc5prslsc55slsr5pcslsr55""",
        "sidewinder": """
            55dc5dc5pc5 78sr8sr52sl2sl58sr8sr65 5pl55xlxc5pr5dr5dr5
            52prsl2xcxrsl58sr8sr52sl2sl45 5pr55xcxr5pl5wl5dl 55pc55pr55""",
        "mirage": """
            55dr5dr5pr5jr5slscsr5slscsr5 5pl9sr9sr9sr75 5pc5hc5dc5xc5 5pl5jl1sl1sl1sl35wr
            5prdr55xcxr5pl5 66pl8xlxcsr8sr65 5dc5dc5pc5jc5xlxcxr5slsr5 5pr55pl55""",
        "dust-devil": """
            55dc5dc5pc5 5v555555 5555 5555 55 5pr5 578sr8sr75 5pl5dl5dl5slsc5prslsc5
            5v555555 5sc5sc55 5665 5sc5sc5 5pl5 432sl2sl45 5pc55""",
    },
    "glacier": {  # ice
        "first-frost": """
            55dc5dc5pc5i5i55 5prhr5idr5i5pci55 6i6i55pl5dl5dl5 5xl55pr5
            4i4i5dr5prdr55xcxr5pl5 5i6i6i4i4i5 5dc5dc5pc55i5pri55""",
        "curling": """
            55dr5dr5pr5i5i5xlxri5pc5 5pldl5idl5i5xlxci5pr5 665 5wc5dc5pc5i5i5xcxri5pl5
            445wr 5prdr5i5xri5i5xlxri5pc5 5dl5dl5pl5i5i5pri55""",
        "black-ice": """
            55dl5dl5pl55xl 67i7i7i65hc 5pcdc55xc5pr5 5pr3i2i2i45 5pl5hl5dl55xlxc5pr5
            5xr5pl7i8i65 5pc5dc5dc55xlxc5pr5 43i3i45xcxr5pl55xlxr55""",
        "ski-jump": """
            55dc5idc5pci5pci5jc5xlxcxr5xlxcxr55 6i6i5dr 5prdr5i5pri5jr8i8i55 5xcxr5pl5dl5dl5
            4i4i5 5jc5pci5i5hl 5plidl5pli5jl2i2i55 5wr5dr5pri5jr5xlxcxr55pc55""",
        "avalanche": """
            55dr5dr5pr55xcxri5pli5 67i8sri8sr65wc 5pcdc5jc5xlxcxr5i5i 4pri3xcxri45 5pl5hl5dl5
            5xlxci5pri5jr9i9sr75dc 5pcdc55xci5i5pl5 3i2sli2sl45 5dc5dc5pc5i5xlxri55pr55""",
        "cold-snap": """
            55dc5dc5pc5 5z555555 5665 5555 5pl5i5i5xlxci5pr5 4i4i5 5dr5dr5pr55xr5pc5
            5z555i5i 56i6i5 5555 4i4i55 5pr5i5i5xlxri5pc5 67i7i65 5pl55pc55""",
    },
    "orbit": {  # narrow road
        "airlock": """
            55dc5dc5pc5n5n55 5prhr5dr5n5pcn5n5 665wl 5pldl55xl5n6n6n5 5pr5dr5dr5
            5xr5n4n4n5pl5 55n5pcn5ndc5ndc5 5xc5pr55pl55""",
        "tightrope": """
            55dl5dl5pl55xl 5n6n6n5pcn5n5xcn4n4n5hr 5prdr55xcxr5pl5 5n5ndc5ndc6n7n6n5pcn5n
            5xcwl5dl5pl2n2n4n5 5pr5wr5dr55xcxr5pl55xlxc5pr55""",
        "docking": """
            55dr5dr5pr5 5pc5jc5xlxcxr5n5n6n5hl 5pldl55xlxc5pr5 5jr5prn5n4n5 5hc5dc5pc5jc8n8n5n5hl
            5pldl5jl5n5n5 5pr55xcxr5pl5dl5dl 5pc5jc5xlxcxrn5n5pr55""",
        "event-horizon": """
            55dc5dc5pc55pr5 66pl66xl77pl7xlxc7n8srn9sr9sr75 5pl5wl5dl55xlxc5pr5 5pl55
            44pr44xr33pr3xcxr3n2sln1sl1sl35 5pr5dr5dr55xcxr5pl55pc55""",
        "homecoming": """
            55dc5dc5pc55xcxr5pl5 6pl7xlxc65hr 5prdr5pr5jr9xlxc955 5hl5dl5pl 531sl1sl35dr
            5prdr5i5xri5i6i7i65hc 5pcdc5n4n3n4n5 5pl55xlxc5pr5dr5dr 5pc5pc5jc5xlxcxr5xlxcxr5pc55""",
        "last-stand": """
            55dc5dc5pc5 5q555555 5655 5455 5555 5pc5n6n6n5 5pr5dr5jr5xlxcxr5
            5q555555 5sl5sl5sr5sr 5i5i55 5655 5pc5n4n4n5n 5pl55pr55pc55""",
    },
}
