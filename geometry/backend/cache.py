"""Keeping compiled kernels on disk: outside the install, by their source's content, and safely between processes."""

import contextlib
import hashlib
import os
import pickle
import re
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
import platformdirs
from numba.core import caching
from numba.core.funcdesc import FunctionDescriptor
from numba.core.runtime import rtsys

on_compile: list[Callable[[], None]] = []
"""Called when a kernel is not in the cache and is about to be compiled."""

_OUR_IMPORT = re.compile(rb"^from (crestline[\w.]*) import \(?\s*([\w, ]*)", re.MULTILINE)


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
def _source(module: str) -> bytes:
    file = getattr(sys.modules.get(module), "__file__", None)
    return Path(file).read_bytes() if file else b""


@cache
def _digest(module: str) -> str:
    """A hash of a module and of every kernel module it draws on. Numba's own stamp misses changes in callees."""
    found, waiting = {module}, [module]
    while waiting:
        for package, names in _OUR_IMPORT.findall(_source(waiting.pop())):
            for name in (package.decode(), *(f"{package.decode()}.{n.strip()}" for n in names.decode().split(","))):
                compiled = name.startswith("crestline.geometry") or b"backend.compiling import" in _source(name)
                if compiled and name in sys.modules and name not in found:
                    found.add(name)
                    waiting.append(name)
    text = b"".join(_source(name) for name in sorted(found)) + numba.__version__.encode()
    return hashlib.sha256(text).hexdigest()[:16]


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    """Files a kernel under its source's content, so that a reinstall finds it again."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._module = function.__module__
        self._py_file = function.__code__.co_filename

    def ensure_cache_path(self) -> None:
        Path(self.get_cache_path()).mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return f"{cache_root()}/{self._module}-{_digest(self._module)}"

    def get_source_stamp(self) -> str:
        return _digest(self._module)

    def get_disambiguator(self) -> str:
        return "kernel"

    @classmethod
    def from_function(cls, function: Callable[..., Any], _file: str) -> "_Locator":
        return cls(function)


class _CacheImpl(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)

    def rebuild(self, context: object, saved: tuple[Any, ...]) -> object:
        """Load the machine code alone. Its bitcode is slow to read, and needed only to compile a kernel's caller."""
        match saved:
            case (name, "object", (code, bitcode)), FunctionDescriptor() as function, *rest:
                symbols = function.llvm_func_name, function.llvm_cpython_wrapper_name
                stub = llvm.parse_assembly("".join(f'@"{symbol}" = global i8 0\n' for symbol in symbols)).as_bitcode()
                loaded = super().rebuild(context, ((name, "object", (code, stub)), function, *rest))
                loaded.library._get_module_for_linking = cache(partial(llvm.parse_bitcode, bitcode))
                return loaded
        return super().rebuild(context, saved)


class _Files(caching.IndexDataCacheFile):  # type: ignore[misc]
    """One file for each signature and processor. Numba's shared index goes wrong if two processes add to it at once."""

    def _name(self, key: object) -> str:
        return str(self._data_name(int(hashlib.sha256(repr(key).encode()).hexdigest()[:16], 16)))

    def save(self, key: object, data: object) -> None:
        self._save_data(self._name(key), data)

    def load(self, key: object) -> object:
        try:
            return self._load_data(self._name(key))
        except (OSError, EOFError, pickle.UnpicklingError):
            return None


class KernelCache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _CacheImpl

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _Files(self._cache_path, self._impl.filename_base, None)

    def load_overload(self, signature: object, context: object) -> object:
        # Numba would first import its whole compiler, which takes longer than a ruling. Cached code needs none of it.
        rtsys.initialize(context)
        loaded = self._load_overload(signature, context)
        if loaded is None:
            for listener in on_compile:
                listener()
        return loaded

    def save_overload(self, signature: object, compiled: object) -> None:
        with contextlib.suppress(OSError):  # A full disk costs the next run some time, and no more.
            super().save_overload(signature, compiled)
