"""Packs the site's Python: Pyodide with a smaller standard library, and Skerry with what it needs.

Everything is bytecode, since compiling the source would be most of Python's start.
"""

import gzip
import io
import json
import marshal
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path, PurePosixPath

from scripts.site import downloads, engine
from skerry.core import language
from skerry.page import rendering

Member = tuple[str, bytes]

LIBRARIES = ("jinja2", "markupsafe", "mypy_extensions")
_NOT_IN_THE_SITE = {
    "cli",
    "envs",
    "lab",
    "server",
    "locales",
    "static",
    "templates",
    "terminal",
    "encoding",
    "__pycache__",
}
_UNUSED_STDLIB = set(
    """_pydatetime _pyio _pyrepl argparse bdb cProfile cmd configparser dbm difflib doctest email ftplib http
    imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile pstats pydoc
    smtplib socketserver symtable tarfile trace unittest wave wsgiref xmlrpc""".split()  # noqa: SIM905
)
_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "cp1252", "latin_1", "unicode_escape", "utf_")
_PYODIDE_FILES = {"pyodide.mjs": "pyodide.js", "pyodide.asm.js": None, "pyodide.asm.wasm": None}


def write_python(package: Path, release: Path) -> None:
    pyodide, target = downloads.pyodide(), release / "pyodide"
    target.mkdir()
    for name, renamed in _PYODIDE_FILES.items():  # Some hosts do not know that .mjs is a script.
        shutil.copyfile(pyodide / name, target / (renamed or name))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    (target / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
    _write_zip(target / "python_stdlib.zip", filter(_is_used, _members(pyodide / "python_stdlib.zip")))
    librt = (member for member in _members(downloads.librt()) if member[0].startswith("librt/vecs.cpython"))
    _write_tar(
        release / "skerry.bin",
        [*_skerry(package), *_templates(package), *_catalogues(), *_libraries(), *librt],
    )


def _members(archive: Path) -> Iterator[Member]:
    with zipfile.ZipFile(archive) as source:
        yield from ((name, source.read(name)) for name in source.namelist() if not name.endswith("/"))


def _files(folder: Path, root: Path, pattern: str = "*") -> Iterator[Member]:
    paths = (path for path in folder.rglob(pattern) if path.is_file())
    return ((path.relative_to(root).as_posix(), path.read_bytes()) for path in paths)


def _is_used(member: Member) -> bool:
    path = PurePosixPath(member[0])
    top = path.parts[0].removesuffix(".py")
    return path.name.startswith(_ENCODINGS) if top == "encodings" else top not in _UNUSED_STDLIB


def _skerry(package: Path) -> Iterator[Member]:
    compiled = engine.compiled(package)
    modules = dict(_files(compiled, compiled))
    for name, content in _files(package, package.parent):
        replaced = name.removesuffix(".py") + engine.SUFFIX in modules
        if not replaced and not name.endswith(".so") and _NOT_IN_THE_SITE.isdisjoint(name.split("/")):
            yield name, content
    yield from modules.items()


def _templates(package: Path) -> Iterator[Member]:
    with tempfile.TemporaryDirectory() as temp:
        rendering.compile_templates(Path(temp, rendering.COMPILED_TEMPLATES.relative_to(package.parent)))
        yield from _files(Path(temp), Path(temp))


def _catalogues() -> Iterator[Member]:
    for code in language.LANGUAGES:
        yield from (
            (f"skerry/locales/{name}", content) for name, content in language.ready_made(code).items()
        )


def _libraries() -> Iterator[Member]:
    for name in LIBRARIES:
        origin = Path(find_spec(name).origin)
        if origin.name == "__init__.py":
            yield from _files(origin.parent, origin.parent.parent, "*.py")
        else:
            yield origin.name, origin.read_bytes()


def _write_zip(path: Path, members: Iterable[Member]) -> None:
    """The same members always give the same bytes, so that an unchanged site is not a new release."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(map(_as_bytecode, members)):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def _write_tar(path: Path, members: Iterable[Member]) -> None:
    """Gzipped, for archive.js. Its name does not say so, or some hosts would have the browser unzip it."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in sorted(map(_as_bytecode, members)):
            header = tarfile.TarInfo(name)
            header.size = len(content)
            archive.addfile(header, io.BytesIO(content))
    path.write_bytes(gzip.compress(packed.getvalue(), mtime=0))


def _as_bytecode(member: Member) -> Member:
    name, content = member
    if not name.endswith(".py"):
        return member
    needs_docstrings = name.startswith(("_pyodide/", "pyodide/"))
    code = compile(content, name, "exec", dont_inherit=True, optimize=0 if needs_docstrings else 2)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
