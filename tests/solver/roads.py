"""Thirty-digit roads with every piece."""

PIECE_ROADS = {
    "pads and barriers": "555pl6xc6pr5xl4xc4pl5xcxr7pc7xl75pr5xr3xc3pl55xlxcxr5pc8xr85pl5xl4pr2xc25pc5xlxc55",
    "ramps and sand": "555jr5xlxcxr7sr9sr9sr75pl5jl3xlxc1sl1sl35pc5pc5jc5xlxcxr5xlxcxr68jr9sc85pr5xr4sl3sl55",
    "ice and narrow road": "555i6i7i8i7n5n3n3n5pc5i4i2i2i4n5n6pln7n85xc5i5xlxri7i8in7n5pr3i3n55",
    "everything": "55dc5pl66xcxr7i7i53jr3xlxcxr55hl5pc8sr9sr85n4nwc2n3jl5xl5pr5xr6i8i7dr5xlxcxr5pc5",
}
