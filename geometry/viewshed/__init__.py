"""What one eye sees of a whole grid of posts, without casting a ray to each.

The sweep is a filter in front of the exact trace. It paints a cell open or blocked only when rounding could not
change the verdict, and leaves every other cell unsure, for its caller to trace.

    sweep       the angular sweep of one quarter, a wedge at a time: start here
    quarters    the four quarters round the eye, and their coordinates of depth and `tan_azimuth`
    events      where each face and screen enters and leaves the sweep
    chains      faces that follow one another, so that the corners between them are no events
    spans       the faces across the wedge in hand, nearest first, and the columns between them
    wedge       the first filter: bounds on the horizon settle whole lines of a wedge's cells
    shadows     what floating things and screens take out of those lines
    posts       the second filter: the cells that are left, one at a time
    canvas      painting the cells, and finding the unsure ones afterwards
    runs        sets of grid lines, as runs
    slope_shadows  the filter that stands in for the sweep on sloping ground
    records     arrays whose rows have named fields

The sweeps that measure keep every face, and work in floats. They give no ruling.

    rotational_sweep   the faces and occluders across each wedge
    occluders          the caller's own rule for hiding posts, stated exactly
    trapezoids         the ground that is seen in one quarter, from the edges of the shadows: start here
    kinetic            comparing lines while the ray turns
    bands              parts of a wedge, and lists of those that are hidden
    obscurant_shadows  what obscurants and enclosures hide
    occlusion          what slabs and occluders hide
    rings              joining the trapezoids into polygons
    least_heights      the least height that shows in each cell of one quarter
    obscurant_slopes   how far the obscurants round a line's ends raise it
    heights            the least height that shows over any one place
    horizon_map        bounds on the horizon, on a polar grid
    raster_horizons    the same bounds on sloping ground, from the filter's rasters
    outlining          the polygon round a grid's true cells

Other packages may import `sweep.sweep`, `shadows.SCREEN`, `heights.least_rise`, `outlining.outline`,
`slope_shadows.SlopeShadows`, `raster_horizons.map_rasters` and
`trapezoids.seen_trapezoids`; all of `quarters`, `records`, `occluders`, `kinetic`, `rings`, `least_heights` and
`horizon_map`; from `spans` the `Viewpoint`, `Interval` and `slopes_to`; from `rotational_sweep` the `SweepState` and
`start_sweep`; and from `canvas` the `Cells`, `SCREENED`, `blank_cells` and `cells_in_doubt`.
"""
