"""What a move costs, the quickest way, and where a unit can get to, on a free table.

This package turns terrain and rules into rates for `geometry.paths`, and its paths back into rulings.

The questions:
    moving     `move`: what a given path costs
    routing    `route`: the quickest way, or the least exposed
    reaching   `reach`: the ground within so many moves
    result     their answers

The ground:
    settings   the `[movement]` section of a rule set
    going      how one mover fares on one patch of ground
    graph      the terrain cut into faces once, and weighted once for each kind of mover
    traveller  the unit that is about to move, and the checking of its arguments

The account of a path:
    timeline   its legs, and where the unit is after each move
    hazards    what the dice may do on the way
    watching   where the other side sees the mover
    wording    the ruling in plain words

Other packages may import the three questions, `result`, `settings` and `wording`.
"""
