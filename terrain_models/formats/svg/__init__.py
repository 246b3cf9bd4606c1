"""SVG drawings, with a layer for each kind of terrain.

    reader       a drawing as a table's keys
    writer       a table or board as a plan at its real size
    sizing       how large a drawing's page is
    shapes       the shapes that a browser would paint, and where
    styles       the CSS cascade
    coordinates  lengths, transforms and viewports
    outlines     one shape as straight lines, and the area that they fill
    page         the page that the writer draws on
    layers       the layers of terrain, ruins and zones on it

Other packages may import `reader` and `writer`.
"""
