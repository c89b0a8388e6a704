"""Writes the site to the folder that is given. `make site` runs this with the tools that it needs."""

import hashlib
import shutil
import sys
import tempfile
from pathlib import Path

from scripts.site import licences, pages, python, shell

PROJECT = Path(__file__).parents[2]
PACKAGE = PROJECT / "src/skerry"


def build(site: Path) -> None:
    """A release's files are in a folder named after their content, so no browser ever mixes two releases."""
    release = site / "release"
    shutil.copytree(PACKAGE / "page/static", release / "static")
    shutil.copytree(PACKAGE / "browser/static", release / "shell")
    python.write_python(PACKAGE, release)
    ready_made = pages.write_pages(release)
    licences.write_licences(PROJECT, release)
    shell.write_frame(PACKAGE, release)
    shell.write_icons(release)
    files = sorted(path for folder in (release, PACKAGE / "browser/templates") for path in folder.rglob("*"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files if path.is_file())).hexdigest()
    shell.write_shell(PACKAGE, release.rename(site / f"release-{digest[:10]}"), ready_made)


def main(target: Path) -> None:
    if target.exists() and any(target.iterdir()) and not (target / "service-worker.js").exists():
        raise SystemExit(f"{target} holds something other than a site of Skerry's.")
    with tempfile.TemporaryDirectory() as temp:
        build(Path(temp, "site"))
        shutil.rmtree(target, ignore_errors=True)
        shutil.move(Path(temp, "site"), target)
    print(f"The site is in {target}.")


main(Path(sys.argv[1]))
