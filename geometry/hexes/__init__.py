"""Hexagons in whole numbers, so that every tie on a hex board is decided exactly.

    grid     the numbering of hexes, their neighbours and corners, and distances
    tracing  the hexes and sides that the line between two centres meets

Other packages may import `grid` (`HexGrid`, `CORNERS`, `MARGIN`). Their kernels may import `tracing`.
"""
