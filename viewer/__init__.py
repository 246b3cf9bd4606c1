"""Everything that is looked at: pictures, 3D scenes, printed aids and the page.

    drawing    `picture`, `render` and `view`
    exporting  `export`, which chooses a writer by a file's extension
    notebooks  tables and results as pictures in Jupyter
    overlays/  each result as marks, which every kind of picture draws
    plan/      the table from above
    profile/   the ground along a line of sight
    scene/     the table in 3D
    sheets/    one page for each kind of ruling
    print/     aids, set-up sheets and cutting patterns, at true size
    style/     lettering, labels and decoration
    web/       the page, and the data that it is sent

Other packages may import the three modules, and what each subpackage's map allows. The colours are in
`terrain_models.palette`. Terrain is drawn by its kind's look, from `terrain_models.table.kinds`.
"""
