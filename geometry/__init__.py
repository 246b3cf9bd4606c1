"""Solids, exact predicates, the spatial index and the compiled kernels.

This is the lowest layer. It knows no game, and imports no other package of Crestline. Coordinates are in steps of the
lattice that `primitives.lattice` defines.

    backend/       Compiling, the kernel cache, wide integers and SIMD. Nothing else imports numba or llvmlite.
    primitives/    The lattice, and the shapes on it: outlines, prisms, meshes, bodies and stencils.
    index/         The spatial index, which finds the terrain near a point or a line.
    raycast/       What a line meets: the float filter, the exact trace and the rule for touching.
    exposure/      How much of a body's silhouette an eye sees.
    intervisibility/  Lines from any part of one body to any part of another, fans, and gaps between bases.
    viewshed/      What one eye sees of a whole grid of posts.
    paths/         Cheapest paths over a plane whose faces each have their own cost.
    hexes/         The hex grid, and the tracing of a line across it.

`terrain_models` and `rules` may import whatever each subpackage's own map offers. The packages above them ask `rules`
for every ruling, and use `geometry` only for shapes, outlines and the state of the kernel cache.
"""
