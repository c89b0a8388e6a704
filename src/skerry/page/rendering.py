"""Fills the templates, with escaping on, in the reader's language."""

from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined

from skerry import games
from skerry.core.kit.drawing import definitions
from skerry.core.language import LANGUAGES, _, capitalised, ngettext, pgettext, script_messages, voice
from skerry.page.assets import STATIC_URL
from skerry.page.handlers import HTML, Reply
from skerry.rooms.refusals import Refusal

_SOURCES = Path(__file__).with_name("templates")
COMPILED_TEMPLATES = Path(__file__).with_name("compiled_templates")
"""Only the site has them, in place of the sources: to compile those in a browser takes a second."""

_templates = Environment(
    loader=FileSystemLoader(_SOURCES) if _SOURCES.is_dir() else ModuleLoader(COMPILED_TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"_": _, "ngettext": ngettext, "pgettext": pgettext}
_templates.globals |= {"static": STATIC_URL, "files": "/_", "standalone": False}
_templates.filters["capitalised"] = capitalised


def render_for_site() -> None:
    """From now on, in this process: there is no server, and what a page loads lies beside it."""
    _templates.globals |= {"static": "./static", "files": ".", "standalone": True}


def compile_templates(folder: Path) -> None:
    _templates.compile_templates(folder, zip=None, ignore_errors=False)


def is_standalone() -> bool:
    return bool(_templates.globals["standalone"])


def fragment(template: str, /, **context: object) -> str:
    return _templates.get_template(template).render(context)


def fragment_in_pieces(template: str, /, **context: object) -> Iterator[str]:
    return _templates.get_template(template).generate(context)


def macro(template: str, name: str, *arguments: object) -> str:
    return str(getattr(_templates.get_template(template).module, name)(*arguments)).strip()


def page(template: str, status: int = 200, /, **context: object) -> Reply:
    language = voice().language
    words = script_messages(language)
    html = fragment(template, language=language, languages=LANGUAGES, words=words, **context)
    return Reply(html.encode(), HTML, status)


def game_page(template: str, game: str, /, **context: object) -> Reply:
    """A page that holds one game's symbols and styles."""
    symbols = definitions(games.artist(game))
    return page(template, game=game, title=games.ruleset(game).title, symbols=symbols, **context)


def missing(refusal: Refusal) -> Reply:
    return page("missing.html", refusal.status, reason=str(refusal))
