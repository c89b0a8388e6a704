"""Compiles the engine to WebAssembly: mypyc writes the C, and Emscripten builds it as Pyodide's modules."""

import hashlib
import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path
from typing import Any

from scripts import build_hook
from scripts.site import downloads

SUFFIX = ".cpython-313-wasm32-emscripten.so"
_COMPILE = ["emcc", "-c", "-O2", "-w", "-fPIC", "-fwasm-exceptions", *build_hook.C_FLAGS]
_LINK = ["emcc", "-O1", "-sSIDE_MODULE=1"]  # At -O2 it needs a newer wasm-opt than this Emscripten has.


def compiled(package: Path) -> Path:
    """A folder with the extension modules. They are compiled again only when their source has changed."""
    sources = [*build_hook.engine_sources(package), Path(__file__), Path(build_hook.__file__)]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    folder = downloads.CACHE / f"engine-{digest}"
    if not folder.exists():
        print("Compiling the engine to WebAssembly takes a minute or two.", flush=True)
        for stale in downloads.CACHE.glob("engine-*"):
            shutil.rmtree(stale)
        with tempfile.TemporaryDirectory(dir=downloads.CACHE) as temp, chdir(temp):
            _compile(build_hook.copy_engine(package, Path(temp)))
            Path("out").rename(folder)
    return folder


def _compile(modules: list[str]) -> None:
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4  # mypyc reads the word size as it is imported.
    from mypyc.build import mypycify

    shutil.copytree(sysconfig.get_path("include"), "include")
    Path("include/pyconfig.h").write_text(_pyconfig(Path("include/pyconfig.h").read_text()))
    extensions = mypycify(modules, group_name=build_hook.GROUP)
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        list(threads.map(_build, extensions))


def _build(extension: Any) -> None:
    includes = [f"-I{folder}" for folder in ("include", *extension.include_dirs)]
    defines = [flag for flag in extension.extra_compile_args if flag.startswith("-D")]
    objects = [f"{extension.name}.{number}.o" for number in range(len(extension.sources))]
    for source, target in zip(extension.sources, objects, strict=True):
        subprocess.run([*_COMPILE, *includes, *defines, source, "-o", target], check=True)
    module = Path("out", extension.name.replace(".", "/") + SUFFIX)
    module.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run([*_LINK, *objects, "-o", module], check=True)


def _pyconfig(ours: str) -> str:
    """Pyodide's package has no headers. Python's own serve, with the settings that Pyodide was built with."""
    settings: dict[str, Any] = {}
    with zipfile.ZipFile(downloads.pyodide() / "python_stdlib.zip") as stdlib:
        exec(stdlib.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), settings)
    theirs = settings["build_time_vars"]
    names = dict.fromkeys(re.findall(r"# *(?:define|undef) (\w+)", ours))
    return "".join(f"#define {name} {theirs[name]}\n" for name in names if theirs.get(name))
