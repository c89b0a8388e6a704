"""Compiles the engine with mypyc while a wheel is built: all of it, or none of it.

With no working compiler the wheel holds plain Python, which plays the same games more slowly.
SKERRY_COMPILE=always makes that an error, and SKERRY_COMPILE=never skips the attempt.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Modules in these folders import only one another and `core/vec`.
COMPILED = ("core/native", "games/*/rules", "games/*/strategy", "games/*/encoding", "bots/search")

GROUP = "skerry.engine"

SETUP = """
import re
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

extensions = mypycify({modules!r}, opt_level="3", debug_level="0", group_name={group!r})
for extension in extensions:
    extension.extra_compile_args += {flags!r}
for path in Path("build").rglob("__native*.c"):
    path.write_bytes(re.sub({check!r}, {hinted!r}, path.read_bytes()))
setup(name="skerry", packages=[], ext_modules=extensions)
"""

# Let small functions be inlined; and never fuse a multiply with an add, so that a bot's
# arithmetic, and therefore its moves, are the same compiled and interpreted.
C_FLAGS = (
    [] if sys.platform == "win32" else ["-fvisibility=hidden", "-ffp-contract=off", "-include", "cold.h"]
)

# Every error path that mypyc writes calls this. Marked as rare, those paths move out of the hot code.
COLD_ERRORS = """
struct _object;
__attribute__((cold)) void CPy_AddTraceback(const char *, const char *, int, struct _object *);
"""

# mypyc's check that an index is in range gives no hint, so the compiler lays out half of them for
# negative indexes, with a jump for all the others.
INDEX_CHECK = rb"( (\w+) = \(uint64_t\)\w+ < \(uint64_t\)\w+;\s+if )\(\2\)"
LIKELY_IN_RANGE = rb"\1(likely(\2))"


def engine_sources(package: Path) -> list[Path]:
    return [path for part in COMPILED for path in sorted(package.glob(f"{part}/[!_]*.py"))]


def copy_engine(package: Path, folder: Path) -> list[str]:
    """Put all that mypyc and the C compiler need into `folder`, and return the modules' paths within it."""
    sources = engine_sources(package)
    for source in [*sources, package / "core/vec.pyi"]:
        relative = source.relative_to(package.parent)
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, folder / relative)
        for parent in relative.parents[:-1]:
            (folder / parent / "__init__.py").touch()
    (folder / "cold.h").write_text(COLD_ERRORS)
    return [source.relative_to(package.parent).as_posix() for source in sources]


def compile_copy(package: Path, folder: Path) -> list[Path]:
    """Compile a copy of the engine in `folder`, and return the extension modules made there."""
    setup = SETUP.format(
        modules=copy_engine(package, folder),
        group=GROUP,
        flags=C_FLAGS,
        check=INDEX_CHECK,
        hinted=LIKELY_IN_RANGE,
    )
    (folder / "setup.py").write_text(setup)
    subprocess.run([sys.executable, "setup.py", "-q", "build_ext", "--inplace"], cwd=folder, check=True)
    return sorted((folder / package.name).rglob(f"*{EXTENSION_SUFFIXES[0]}"))


class CompileHook(BuildHookInterface):
    folder: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        wish = os.environ.get("SKERRY_COMPILE")
        if version == "editable" or wish == "never":
            return
        self.folder = Path(tempfile.mkdtemp(prefix="skerry-build-"))
        try:
            extensions = compile_copy(Path(self.root, "src/skerry"), self.folder)
        except subprocess.CalledProcessError:
            if wish == "always":
                raise
            self.app.display_warning("Skerry could not be compiled, and will run as plain Python.")
            return
        build_data.update(pure_python=False, infer_tag=True)
        for path in extensions:
            build_data["force_include"][str(path)] = path.relative_to(self.folder).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.folder:
            shutil.rmtree(self.folder)
