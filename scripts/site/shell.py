"""Writes what makes the pages an app: the shell, its frame, the service worker, manifest and icons."""

import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from resvg_py import svg_to_bytes

from skerry.core.language import LANGUAGES, N_, Voice, _, speaking

POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
"""Python runs in workers, so the pages themselves need no leave to compile anything."""
_DOWNLOADS = ("skerry.bin", "pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip")
_PAPER = "#f7f0e1"
_ICON_SIZES = (192, 512)
_APPLE_ICON_SIZE = 180


def write_frame(package: Path, release: Path) -> None:
    (release / "frame.html").write_text(_render(package, "frame.html"), "utf-8")


def write_icons(release: Path) -> None:
    """With rounded corners, and filling the square for systems that cut a shape of their own."""
    rounded = (release / "static/logo.svg").read_text("utf-8")
    full = rounded.replace(' rx="14"', "", 1)
    (release / "icons").mkdir()
    for name, drawing, sizes in (
        ("rounded", rounded, _ICON_SIZES),
        ("full", full, (_APPLE_ICON_SIZE, *_ICON_SIZES)),
    ):
        for size in sizes:
            (release / f"icons/{name}-{size}.png").write_bytes(svg_to_bytes(drawing, width=size, height=size))


def write_shell(package: Path, release: Path, ready_made: dict[str, str]) -> None:
    """Beside the release's folder. These files keep their names from one release to the next."""
    site, name = release.parent, release.name
    size = sum((release / path).stat().st_size for path in _DOWNLOADS)
    setting = {"release": name, "languages": list(LANGUAGES), "readyMade": ready_made, "bytes": size}
    (site / "index.html").write_text(_render(package, "shell.html", release=name, site=setting), "utf-8")
    (site / "manifest.json").write_text(json.dumps(_manifest(name), indent=2))
    files = sorted(path.relative_to(site).as_posix() for path in release.rglob("*") if path.is_file())
    worker = _render(package, "service-worker.js", release=name, files=["manifest.json", *files])
    (site / "service-worker.js").write_text(worker, "utf-8")


def _manifest(release: str) -> dict[str, object]:
    icons = [
        {
            "src": f"{release}/icons/{name}-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for name, use in (("rounded", "any"), ("full", "maskable"))
        for size in _ICON_SIZES
    ]
    looks = {"display": "standalone", "background_color": _PAPER, "theme_color": _PAPER, "icons": icons}
    return {"name": "Skerry", "short_name": "Skerry", "start_url": "./", "scope": "./", **looks}


def _render(package: Path, template: str, **context: object) -> str:
    loader = FileSystemLoader(package / "browser/templates")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    shared = {"_": _, "N_": N_, "translated": _translated, "languages": LANGUAGES, "policy": POLICY}
    return templates.get_template(template).render(shared | context)


def _translated(message: str, language: str) -> str:
    with speaking(Voice(language)):
        return _(message)
