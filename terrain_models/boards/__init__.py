"""Hex boards: their file, their hexes and counters, and their form as a free table.

    board       the immutable `Board`
    schema      the board file, the kinds of hex and hexside, and the rule sections that a board is built from
    terrain     what does not move, shared by every board that has it
    atlas       where each hex is, by name, on the grid and in the table's units
    names       hex names such as `C3` and `B-GG-3`
    counters    the units on a board
    courses     the lines that roads, rivers and gullies are drawn along
    conversion  a board as a free table
    assembling  one board made from several
    internals   what other packages may read beyond the public attributes
    joining     lays boards edge to edge on one grid
    painting    edits the `board` key of a document

Other packages may import all but `joining` and `painting`.
"""
