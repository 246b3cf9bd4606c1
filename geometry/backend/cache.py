"""Where compiled kernels are kept: outside the install, each in a folder named for its fingerprint."""

import os
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

import platformdirs

from crestline.geometry.backend.fingerprints import fingerprint

on_compile: list[Callable[[], None]] = []
"""Called when a kernel is not in the cache and is about to be compiled."""


@cache
def cache_root() -> Path | None:
    """A writable folder outside the install, or None if there is none."""
    chosen = os.environ.get("CRESTLINE_CACHE") or os.environ.get("NUMBA_CACHE_DIR")
    folder = Path(chosen or platformdirs.user_cache_dir("crestline"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


@cache
def kernel_folder(function: Callable[..., object]) -> Path | None:
    root = cache_root()
    return root and root / f"{function.__module__}.{function.__name__}-{fingerprint(function)}"


def is_cached(function: Callable[..., object]) -> bool:
    """Whether some process has compiled this kernel. Asking does not import numba."""
    folder = kernel_folder(function)
    return folder is not None and any(folder.rglob("*.nbc"))
