"""What a move costs, the quickest way, and where a unit can get to, on a free table.

This package turns terrain and rules into rates for `geometry.paths`, and its paths back into rulings.

The questions:
    moving     `move`: what a given path costs
    routing    `route`: the quickest way, or the least exposed
    reaching   `reach`: the ground within so many moves
    impasse    what is in the way, when there is no route
    settling   where a route ends, when its goal is taken or has no height
    result     their answers

The ground:
    settings   the `[movement]` section of a rule set
    going      how one mover fares on one patch of ground
    graph      the terrain cut into faces once, and weighted once for each kind of mover
    traveller  the unit that is about to move, and the checking of its arguments
    journey    one question's graph of one storey, and the pricing of its paths

Room:
    room       margins round solids, gates across gaps, cliffs and enemies, as barred ground
    crowd      the other units, and the ground that each one takes
    contact    moving up to a unit

Heights:
    surfaces   what can be stood on above the ground
    hillsides  sloped hills, as terraces for the search and as a surface for pricing
    footing    which surface a mover is on, along a path
    sheets     the searches that cover its choices of surface

Storeys:
    storeys    the floors and roofs of each height
    headroom   what is solid at a mover's own height: walls less their doors, low floors, printed ruins
    climbing   where one storey is joined to another, and what a climb costs
    itinerary  following a given path from storey to storey
    upstairs   the quickest ways between storeys

Squads:
    marching   moving the models in turn
    formation  where each is to stand at the goal

The account of a path:
    timeline   its legs, and where the unit is at any time
    stops      where each move ends
    parking    the facing at which the true footprint fits there
    hazards    what the dice may do on the way
    watching   where the other side sees the mover
    wording    the ruling in plain words

Other packages may import the three questions, `result`, `settings` and `wording`.
"""
