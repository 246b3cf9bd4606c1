"""Whether any part of one body can be seen from any part of another, and the measures that go with it.

Other packages may import these. Lengths are in lattice steps.

    shapes       `Upright`: a base drawn up to a height, a mesh, or a point
    obstacles    `Obstacles`: the numbered things that may be in the way
    sight        the questions: a proving line, full visibility, what masks a body, and the share hidden
    fans         what the lines from a point of one base to the near side of another cross
    gaps         the least gap between bases, and whether a base is within an outline

The rest are this package's own:

    tolerances   the gap that is never missed, and how it is spent
    pieces       the convex pieces that the kernels take, and what a line in plan meets of one
    shafts       the pieces between two bodies, and the kernels' working space
    proof        the test in integers that a proving line must pass
    screens      how far a line runs in screens that it may cross for a while
    plan_search  branch and bound over the lines in plan
    elevation    the problem that is left in one upright plane
    shadows      the lines in that plane that each piece stops
    patches      the search for a hidden point of a surface
    surfaces     a body's surface as triangles
    mesh_search  the descent through a mesh body's triangles
"""
