"""Sight on a free table: who sees whom, how much, and why.

The questions:

    ruling         `sight`: one verdict, and everything that explains it
    matrix         `matrix`: who sees whom
    sees           `sees`: who would see whom, in each of many placings
    batch          many lines at once, on all cores
    viewshed       questions about the whole table: what is seen, dead ground, and least heights
    crossings      `crossings`: what a line passes through, over and under
    hull_down      where a tank would show only its turret

What a question is put to:

    slope_grids    what stands in for the sweeps on sloping ground
    settings       the `[sight]` section of a rule set
    context        a table made ready for questions of sight
    ends           reading and checking the ends of a line
    placings       reading and checking the arrays of many placings
    grids          a grid of posts over the table, and which of them an observer sees
    model_grids    the same for a whole model in each cell, for a squad, and under any policy
    height_grids   the shortest post that shows in each cell
    watchers       the observers that a side, a zone or a list stands for
    sweeps         setting up the sweeps round one observer
    seen_ground    the polygon of the ground that is seen, and of that which is dead

The compiled code, which works in lattice steps:

    field          all that the kernels know of one table
    figures        an end of a line, as one row of integers
    looking        whether one figure sees another
    shelter        what a unit stands in
    own_cover      what is the observer's, and so gives the target no cover
    crest          the crest rule
    crest_rows     a terrain's crests, as that rule reads them
    crest_shadows  bounds on what the crests hide, for the viewshed
    crest_occluders
                   just what they hide, for its polygon and for least heights
    hull_filter    whether a tank's turret and hull show, from bounds on the horizon
    room_filter    whether it has room to stand
    tank_shapes    what those two filters know of the tank
    kernels        the entry points for pairs of figures
    batch_kernels  the entry points for many points

From a verdict to an answer:

    exposure       exposure, cover and hull-down, from the shares of a silhouette
    close_calls    whether a tape's error could change the verdict
    spotting       the chance of spotting what is in sight
    stepping       the shortest step that would give sight
    result         `Sighting` and `Blocker`
    grid_regions   what the answers that pick out part of the table share
    wording        the ruling in plain words

Other packages may import the questions and their results, `settings`, and `matrix.tabulated` and `matrix.units_of`.
The other rules may also use `context`, `ends`, `figures`, `exposure` and the columns of an outcome in `kernels`.
`ruling` and `matrix` hand squads, and any policy but a bare line from the eye, to `rules.policies`.
"""
