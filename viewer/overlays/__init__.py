"""The marks of each kind of result, said once for the plan, the 3D scene, the page and GeoJSON.

    marks     the kinds of mark, and `marks_of`, with which the other modules register
    sight     a line of sight
    squads    sight between squads, and coherency
    crossings what a line passes through
    matrix    who sees whom
    viewshed  questions about the whole table
    fire      shots, templates, morale checks and volleys
    movement  moves, routes and reaches
    boards    rulings on a hex board
    geojson   a result's marks as GeoJSON

The rest of the viewer may import any of these. Other packages may import `marks`.
"""
