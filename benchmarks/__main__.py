"""Run every benchmark, or those named, and print Markdown: `python -m benchmarks [NAME ...]`."""

import importlib
import os
import platform
import sys

NAMES = (
    "lines",
    "viewsheds",
    "slopes",
    "rulings",
    "engine",
    "policies",
    "fire",
    "movement",
    "boards",
    "server",
    "hosting",
    "startup",
)

os.environ["CRESTLINE_COMPILE"] = "wait"  # Time machine code, even if the cache is empty.

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark called {min(unknown)}. Choose from: {', '.join(NAMES)}.")
print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}\n", flush=True)
    importlib.import_module(f"benchmarks.{name}").main()
