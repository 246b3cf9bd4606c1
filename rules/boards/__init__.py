"""The questions as they are answered on a hex board. Importing a question's module registers its answer.

Sight:
    sight, matrix, viewshed  the three questions of those names
    seeing            who sees what: hexsides, weather, flares and spotting
    blocking          what stops one line, where, and under which rule
    elevation         the kernel that applies the elevation table along a line
    elevation_arrays  a board and its elevation table, as that kernel reads them

Movement:
    movement          `move`, `route` and `reach`
    going             what each step costs, and the search for the quickest ways
    stacking          whether the counters fit in their hexes

Fighting:
    fire              `shot`
    assault           overruns and close assaults
    support           air strikes, flares and pre-registered targets
    rallying          rallying in the enemy's sight

Shared:
    settings          the sections of a rule set that these read
    words             phrases

Other packages may import each question and its result, `settings`, `words`, `seeing` (`end_of`, `are_enemies`) and
`sight` (`line_between`). The modules `blocking`, `elevation`, `elevation_arrays` and `going` are internal.
"""

from crestline.rules.core.loading import TABLE_CLASSES
from crestline.terrain_models.boards.board import Board

TABLE_CLASSES["board"] = Board
