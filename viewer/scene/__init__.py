"""The table in three dimensions. Only `stage` imports PyVista, in a process of its own.

    composing       puts the model, the camera and the labels together
    render_png      a model as a finished PNG
    turntable       a model as a GIF
    window          the mouse and the keys in a window
    dispute         what a window shows as models are clicked and dragged
    render_process  hands a model to `stage`
    boards          models a hex board
    model           the scenery as coloured triangles, lines and labels
    terrain         models each look of terrain
    ground          models the table, its hills, their contours and their crests
    lighting        the textures that tint and shade the ground
    waterways       models water and bridges
    structures      models walls, floors, smoke, zones and objectives
    units           models the miniatures
    draping         lays a result's marks on the ground
    shapes          small solids for scenery and figures
    camera          where the picture is taken from
    slopes          paints and models what lies on the ground, and pitched roofs
    stage           shows a scene with PyVista

The rest of the viewer may import those from `composing` to `boards`.
"""
