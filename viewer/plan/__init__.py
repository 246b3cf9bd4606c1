"""The table from above, drawn with matplotlib.

    whole       `draw_plan`, a complete plan on any axes
    base        the `Plan`, with its marks, scale bar and north arrow
    canvas      axes that draw shapely shapes and keep their labels apart
    windows     how much of a table a picture shows
    boards      a hex board as a map
    vtt_map     the plan as the picture of a Universal VTT map
    terrain     draws each look of terrain
    slopes      shading on hills and pitched roofs
    structures  draws buildings, floors, and walls with their openings
    markers     draws zones and objectives
    units       draws the units' footprints

The rest of the viewer may import those from `whole` to `vtt_map`.
"""
