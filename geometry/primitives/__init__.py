"""The shapes that everything else is built from. Lengths are in lattice steps.

    lattice     the integer lattice, its bounds and its tolerances, and the names of the array types
    distances   comparing a distance with a limit, so that a tie stays a tie at every bearing
    lines       a line between two lattice points
    outlines    boxes, ovals and strips in plan, with their corners on the lattice
    welding     closing the hairline gaps that rounding opens between outlines
    medial_axis the lines that follow the middle of a shape
    convex      covering a polygon with convex ones
    prisms      plan shapes between two heights, and their triangle meshes
    meshes      triangle meshes on the lattice
    reliefs     solids with a sloping top, and cutting their triangles to a shape
    triangulation  a Delaunay triangulation to which points and lines can be added
    contour_bands  the slope between one contour and the next
    bodies      the cylinder, boxes or mesh of something to be looked at, as the kernels hold it
    stencils    circles and polygons laid over footprints

Other packages may import any name here that has no leading underscore.
"""
