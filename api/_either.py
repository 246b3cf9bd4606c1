"""The questions whose options or results differ between a free table and a hex board, typed for both."""

from crestline.rules.boards import fire, movement
from crestline.rules.boards.viewshed import viewshed as hex_viewshed
from crestline.rules.core.questions import on_either
from crestline.rules.fire.shot import shot as free_shot
from crestline.rules.movement import moving, reaching, routing
from crestline.rules.sight.viewshed import viewshed as free_viewshed

viewshed = on_either(free_viewshed, hex_viewshed)
shot = on_either(free_shot, fire.shot)
move = on_either(moving.move, movement.move)
route = on_either(routing.route, movement.route)
reach = on_either(reaching.reach, movement.reach)
