"""How kernels are run: as plain Python at first, and as numba's machine code once that exists.

Other packages may import these, none of which imports numba:

- `compiling`: the decorators `kernel`, `inner` and `inlined`, and `in_parallel`.
- `integers` and `simd`: wide integers and vectors, for use inside kernels.
- `tiers`: the choice between Python and machine code, and `batch`.
- `cache`: where machine code is kept, and `on_compile`.
- `background`: compiling in another process, one at a time.

The rest are this package's own:

- `roles`: the mark that a decorator leaves.
- `fingerprints`: the hash that says when a kernel must be compiled again.
- `compiler`: hands marked functions to numba, through its public interface.
- `lowering_integers` and `lowering_simd`: the compiled forms of `integers` and `simd`.
- `numba_internals`: every use of numba's private names, each of which can be done without.
"""
