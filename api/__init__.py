"""Exact line of sight and terrain geometry for wargame tables.

The names in `__all__` are the whole public library. The packages beneath this one are private.

- `_public` lists the public names. It is imported when the first is used, so that a command, which passes through
  this package on its way to `crestline.cli`, loads only what it needs.
- `_either` types the questions that both a free table and a hex board answer.
- `__main__` is `python -m crestline`, and `examples/` holds the bundled tables.
"""

import importlib as _importlib
import typing as _typing

__version__ = "1.1.0"

if _typing.TYPE_CHECKING:
    from crestline._public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name == "__all__" or not name.startswith("_"):
            _import_public_names()
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        _import_public_names()
        return list(globals())

    def _import_public_names() -> None:
        public = _importlib.import_module("crestline._public")
        globals().update({name: getattr(public, name) for name in public.__all__}, __all__=public.__all__)
