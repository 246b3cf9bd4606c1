"""The first filter: a few probes of the height rasters, which prove most blocked lines blocked.

A probe that is under the opaque raster is in a solid or an obscurant. Probes are kept further from both ends than an
obscurant can be seen into, so whatever a probe is in blocks the line. This filter never proves a line clear.
"""

import numpy as np

from crestline.geometry.backend.compiling import inlined
from crestline.geometry.index.filter_index import OPAQUE, QUANTUM_SHIFT, FilterIndex
from crestline.geometry.primitives.lines import Line

_PROBES = 12
_FIXED_POINT = 16
"""Places on a line are whole 65,536ths of it, so that the points probed are exact."""
_WHOLE_LINE = 1 << _FIXED_POINT
_HALF_LINE = _WHOLE_LINE // 2
_SLACK = 2
"""Steps that cover all rounding."""


@inlined
def is_buried(index: FilterIndex, line: Line, depth: int) -> bool:
    """Whether a probe proves a line blocked. Both ends must be on the table. It has no branch to mispredict."""
    at_least_as_long = max(abs(line.ux), abs(line.uy), 1)
    inset = min(int((depth + _SLACK) * float(_WHOLE_LINE) / at_least_as_long) + 1, _HALF_LINE)
    spacing = (_WHOLE_LINE - 2 * inset) // (_PROBES - 1)
    x = (line.x << _FIXED_POINT) + inset * line.ux
    y = (line.y << _FIXED_POINT) + inset * line.uy
    z = (line.z << _FIXED_POINT) + inset * line.uz
    cell_shift = index.fine.shift + _FIXED_POINT
    opaque = index.rasters[OPAQUE]
    sign_bits = 0
    for _ in range(_PROBES):
        cell = np.uint64((y >> cell_shift) * index.fine.columns + (x >> cell_shift))
        sign_bits |= (z >> (QUANTUM_SHIFT + _FIXED_POINT)) - int(opaque[cell])
        x, y, z = x + spacing * line.ux, y + spacing * line.uy, z + spacing * line.uz
    return (sign_bits < 0) & (inset < _HALF_LINE)
