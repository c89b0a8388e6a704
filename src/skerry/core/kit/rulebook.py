"""Shows a game's rules, written once in Markdown, as an illustrated page.

The source is `LANGUAGE.md` in a folder, and reads well as it is. On the page:

- `<!-- figure NAME: A caption. -->`, on a line of its own, becomes a picture with that caption;
- `<!-- icon NAME -->`, within a line but not at its start, becomes a small picture;
- a block quote becomes an aside, and the title is left to the page.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from markupsafe import Markup

from skerry.core.language import voice

FIGURE = re.compile(r"<!-- figure ([\w-]+): (.+?) -->")
ICON = re.compile(r"<!-- icon ([\w-]+) -->")
_FIGURE_HTML = Markup("<figure>{}<figcaption>{}</figcaption></figure>")
_TITLE = re.compile(r"<h1>.*</h1>")

Draw = Callable[[str], str]
"""From a name in the source to inline SVG."""


def rulebook(folder: Path, figure: Draw, icon: Draw) -> str:
    """The rules in the current voice's language, as HTML."""
    html = ICON.sub(lambda found: icon(found[1]), _rendered(folder / f"{voice().language}.md"))
    return FIGURE.sub(lambda found: _FIGURE_HTML.format(Markup(figure(found[1])), found[2]), html)


@cache
def _rendered(source: Path) -> str:
    from markdown_it import MarkdownIt  # Slow to import, and only this page needs it.

    html: str = MarkdownIt().enable("table").render(source.read_text("utf-8"))
    return _TITLE.sub("", html).replace("blockquote>", "aside>")
