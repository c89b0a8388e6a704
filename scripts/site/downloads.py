"""Fetches the pinned parts of the site that are already built for WebAssembly. Each is fetched once."""

import base64
import hashlib
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

PYODIDE = "0.29.5"
"""It is Python 3.13 and Emscripten 4.0.9, and so must the Makefile's tools be."""
_PYODIDE_SHA512 = "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw=="
_PLATFORM = "pyemscripten_2025_0_wasm32"
CACHE = Path(sys.prefix, "cache")


def pyodide() -> Path:
    """The folder of its npm package."""
    folder = CACHE / f"pyodide-{PYODIDE}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", f"pyodide@{PYODIDE}"], cwd=CACHE, check=True)
        archive = CACHE / f"pyodide-{PYODIDE}.tgz"
        if base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
            raise SystemExit(f"{archive} is not the Pyodide that is pinned.")
        shutil.unpack_archive(archive, CACHE, filter="data")
        (CACHE / "package").rename(folder)
    return folder


def librt() -> Path:
    """The wheel of mypyc's runtime, in the version that the engine is compiled against."""
    pattern = f"librt-{version('librt')}-*-{_PLATFORM}.whl"
    if not any(CACHE.glob(pattern)):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
        subprocess.run(
            [*pip, "--platform", _PLATFORM, "--dest", CACHE, f"librt=={version('librt')}"], check=True
        )
    return next(CACHE.glob(pattern))
