"""One page for each kind of ruling. Each module registers its results' pages with `sheet`.

    sheet         the page, with its headline, words, figures and room for drawings
    command_line  the shell command that repeats a ruling
    instruments   the protractor and the dice
    table         a table, with its units listed
    sight         a line of sight
    squads        the panels of sight between squads, and the page of coherency
    pair_grids    the frame of a grid of observers and targets
    matrix        who sees whom
    viewshed      questions about the whole table
    shot          a shot, under the protractor
    template      a template, and who is under it
    groups        a morale check and a volley
    movement      a move, a route and a reach
    boards        a hex board and its rulings. Importing it also registers how a board is drawn in plan and in 3D

Other packages may import `sheet`, `command_line` and `instruments`.
"""
