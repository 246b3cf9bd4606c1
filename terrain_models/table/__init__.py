"""The immutable table, and the terrain and units on it.

    table      the `Table`, and changing one
    kinds      the kinds of terrain, one entry each
    terrain    builds the features, the ground and the index from a table file
    features   the pieces of terrain, as users see them
    openings   doors and windows, and the parts that they cut a wall into
    ruins      spells out a ruin as an area, a wall and floors
    markers    zones and objectives
    units      unit types, and each unit's body
    placing    stands units on the terrain
    perching   lifts a unit onto a printed hill, or the edge of a bridge
    ruleset    a checked rule set, and the `Section` that each topic subclasses
    playing    what a table needs to know of a move, to make it
    wall_plans a wall as a floor plan shows it
    origin     where a table came from, for errors
    internals  what other packages may read beyond the public attributes
    drafting   outlines and paths as shapes on the lattice
    fitting    every entry's shapes, welded, stacked and cut, before they become features
    hills      stacks contours and finds crests
    ground     the height of the ground, level by level, and laying shapes on it
    slopes     the surface of the sloped hills
    roofs      gables and hips
    regions    what each feature is to the index
    modelling  sizes and turns a model file's mesh

Other packages may import those from `table` to `internals`. The file formats also use `drafting`.
"""
