"""Cheapest paths over a plane cut into faces, each with its own cost: the weighted region problem.

Lengths are in lattice steps. Start with `search`, which explains the method.

The ground:
    subdivision     faces cut out by some outlines, and the triangles that fill them
    clearance       room for a disc: grown solids, gates across gaps, and the way out of an overlap
    inclines        sloping ground: its terraces, and the height that a path gains on it
    cost_model      what each face costs, and the two sums that a traveller carries
    weighted_mesh   a subdivision with a cost model

The questions:
    pricing         what a given path costs
    shortest        the cheapest path between two points
    reachable       the ground within a budget
    arrivals        the cost to each of many points

The search that the last three share:
    search          its main loop, which is A*
    search_state    the records that its kernels read and write
    frontier        its labels and its priority queue
    steiner_points  the points on outlines at which a path may bend
    cone_emission   the cones of straight lines that a label casts
    cones           following one cone from triangle to triangle
    cone_hits       the corners, Steiner points and goal that a cone meets
    vectors         plane vectors for kernels

Drawing the reachable ground:
    thinning        leaving out the Steiner points that do not shape its edge
    scan_conversion painting cones onto rows
    spans           the rows, and the polygon round them

Other packages may import `subdivision` (`Subdivision`, `OUTSIDE`), `cost_model` (`Rate`), `weighted_mesh`
(`WeightedMesh`, `Outset`), `pricing` (`price`, `Priced`, `Step`, `PathStretch`), `shortest` (`cheapest_path`),
`reachable` (`within_budgets`), `arrivals` (`costs_to`), `inclines` and `clearance`.
"""
