"""Gathers the licences of all that the site bundles."""

import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from scripts.site import downloads
from scripts.site.python import LIBRARIES

_PYODIDE = f"""Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{downloads.PYODIDE}
Its files here are unchanged, except that the standard library is cut down and compiled to bytecode,
and the list of packages is empty."""


def write_licences(project: Path, release: Path) -> None:
    texts = {
        "Skerry": (project / "LICENSE").read_text("utf-8"),
        f"Pyodide {downloads.PYODIDE}": _PYODIDE,
        "Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text("utf-8"),
        "Emscripten": next(Path(sys.prefix).glob("lib/emscripten-*/LICENSE")).read_text("utf-8"),
        **{name: _licence_of(name) for name in (*LIBRARIES, "librt")},
    }
    sections = (f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in texts.items())
    (release / "licences.txt").write_text("\n\n".join(sections), "utf-8-sig")  # Hosts name no charset for it.


def _licence_of(name: str) -> str:
    return next(file for file in distribution(name).files if file.name.startswith("LICENSE")).read_text(
        "utf-8"
    )
