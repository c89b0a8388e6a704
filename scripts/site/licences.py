"""Gathers the licences of all that the site bundles."""

import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from scripts.site import downloads
from scripts.site.python import LIBRARIES

_TEXTS = Path(__file__).with_name("licence_texts")
"""Of Pyodide and what is built into it, where no tool brings the text: its npm package has none."""
_PYODIDE = f"""The source is at https://github.com/pyodide/pyodide/tree/{downloads.PYODIDE}
Its files here are unchanged, except that the standard library is cut down and compiled to bytecode,
and the list of packages is empty.

"""
_IN_EMSCRIPTEN = {
    "Emscripten": "LICENSE",
    "musl": "system/lib/libc/musl/COPYRIGHT",
    "LLVM's runtime libraries": "system/lib/libcxx/LICENSE.TXT",
    "mimalloc": "system/lib/mimalloc/LICENSE",
}


def write_licences(project: Path, release: Path) -> None:
    emscripten = next(Path(sys.prefix).glob("lib/emscripten-*"))
    files = {
        "Skerry": project / "LICENSE",
        "Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        **{path.stem: path for path in sorted(_TEXTS.iterdir())},
        **{name: emscripten / path for name, path in _IN_EMSCRIPTEN.items()},
        **{name: _licence_of(name) for name in (*LIBRARIES, "librt", "mypy")},
    }
    texts = {name: path.read_text("utf-8") for name, path in files.items()}
    texts["Pyodide"] = _PYODIDE + texts["Pyodide"]
    sections = (f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in texts.items())
    (release / "licences.txt").write_text("\n\n".join(sections), "utf-8-sig")  # Hosts name no charset for it.


def _licence_of(name: str) -> Path:
    return next(file for file in distribution(name).files if file.name.startswith("LICENSE")).locate()
