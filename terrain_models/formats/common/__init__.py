"""What the readers and writers share.

    job                 one import, with its account of what was assumed and left out
    options             what a user may say about an import
    foreign             opens a foreign file, and checks its type and size
    vocabulary          reads a label such as `hill 2` or `Mill Lane` as a kind of terrain
    entries             turns drawn shapes into a table file's entries
    ribbons             the centre line of a long, thin shape
    frames              the projection, crop and scale of a piece of the real world
    isolines            turns contour lines into the area of each level
    stacking            groups loose contours into hills
    roundtrip_metadata  what an exported drawing carries, so that it imports as the same table
    reimport            reads such a drawing back
    overlay             adds an import to a table that exists

The formats may import any of these. Other packages may import `job`, `options`, `foreign`, `overlay` and
`roundtrip_metadata`.
"""
