"""Pages to print at true size.

    aids         the templates and the protractor
    pdf          a table as a set-up sheet and cutting patterns
    cutouts      packs the aids onto pages
    setup_sheet  a numbered plan, and measurements from the edges
    cutting      a pattern for each contour, tiled over pages
    paper        a page measured in inches

Other packages may import `aids` and `pdf`.
"""
