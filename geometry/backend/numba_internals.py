"""All that leans on numba's private names. Each part only saves time, so `compiler` does without one that fails.

Numba's public cache has two faults that `use_fast_cache` mends. Its index goes wrong if two processes add to it at
once, and it imports the whole compiler before loading anything, which takes longer than a ruling.
"""

import contextlib
import hashlib
import pickle
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core import caching
from numba.core.codegen import CPUCodeLibrary
from numba.core.cpu import CPUTargetOptions
from numba.core.funcdesc import FunctionDescriptor
from numba.core.runtime import rtsys

from crestline.geometry.backend.cache import kernel_folder


def lean_options() -> dict[str, bool]:
    """Options that leave out of an inner function its reference counting, and the wrappers that Python would call."""
    options = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    _require(CPUTargetOptions, *options)
    return options


def ignore_literals(dispatcher: Any) -> None:
    """Stop numba from compiling a function afresh for each constant that it is passed."""
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda given, named: template(tuple(map(types.unliteral, given)), named)


def use_fast_cache(dispatcher: Any) -> None:
    """Keep a kernel's machine code in its `kernel_folder`."""
    _require(dispatcher, "_cache")
    _require(rtsys, "initialize")
    _require(CPUCodeLibrary, "_get_module_for_linking")
    _require(caching.CompileResultCacheImpl, "_locator_classes")
    _require(caching.FunctionCache, "_impl_class", "_load_overload")
    _require(caching.IndexDataCacheFile, "_data_name", "_load_data", "_save_data")
    dispatcher._cache = _KernelCache(dispatcher.py_func)


def _require(owner: object, *names: str) -> None:
    """Raise AttributeError now, while there is still a way round, and not in the middle of a ruling."""
    for name in names:
        getattr(owner, name)


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        self._folder = str(kernel_folder(function))
        self._py_file = function.__code__.co_filename

    def ensure_cache_path(self) -> None:
        Path(self._folder).mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return self._folder

    def get_source_stamp(self) -> str:
        return self._folder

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
    """One file for each signature and processor, with no index."""

    def _name(self, key: object) -> str:
        return str(self._data_name(int(hashlib.sha256(repr(key).encode()).hexdigest()[:16], 16)))

    def save(self, key: object, data: object) -> None:
        self._save_data(self._name(key), data)

    def load(self, key: object) -> object:
        try:
            return self._load_data(self._name(key))
        except (OSError, EOFError, pickle.UnpicklingError):
            return None


class _KernelCache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _CacheImpl

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        _require(self, "_cache_file")
        self._cache_file = _Files(self._cache_path, self._impl.filename_base, None)

    def load_overload(self, signature: object, context: object) -> object:
        rtsys.initialize(context)  # This is all of the compiler's setting up that cached code needs.
        return self._load_overload(signature, context)

    def save_overload(self, signature: object, compiled: object) -> None:
        with contextlib.suppress(OSError):  # A full disk costs the next run some time, and no more.
            super().save_overload(signature, compiled)
