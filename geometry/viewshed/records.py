"""Arrays whose rows have named fields, which read the same compiled and uncompiled: `spans[3].growth`."""

from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

Record: TypeAlias = np.record
Records: TypeAlias = NDArray[np.record]


def record_type(**fields: type[int] | type[float]) -> np.dtype[np.record]:
    """The type of a row with these fields, each of 64 bits."""
    layout = [(name, np.int64 if kind is int else np.float64) for name, kind in fields.items()]
    return cast("np.dtype[np.record]", np.dtype((np.record, np.dtype(layout, align=True))))
