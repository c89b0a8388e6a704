"""Fills the templates, with escaping on, in the reader's language."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import pofile
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import definitions
from skerry.core.language import LANGUAGES, LOCALES, _, capitalised, ngettext, pgettext, voice
from skerry.page.assets import STATIC_URL

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"_": _, "ngettext": ngettext, "pgettext": pgettext, "static": STATIC_URL}
_templates.filters["capitalised"] = capitalised


def fragment(template: str, /, **context: object) -> str:
    return _templates.get_template(template).render(context)


def fragment_in_pieces(template: str, /, **context: object) -> Iterator[str]:
    return _templates.get_template(template).generate(context)


def macro(template: str, name: str, *arguments: object) -> str:
    return str(getattr(_templates.get_template(template).module, name)(*arguments)).strip()


def page(template: str, status: int = 200, /, **context: object) -> HTMLResponse:
    language = voice().language
    html = fragment(template, language=language, languages=LANGUAGES, words=_words(language), **context)
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})


def game_page(template: str, game: str, /, **context: object) -> HTMLResponse:
    """A page that holds one game's symbols and styles."""
    symbols = definitions(games.artist(game))
    return page(template, game=game, title=games.ruleset(game).title, symbols=symbols, **context)


def missing(reason: str, status: int = 404) -> HTMLResponse:
    return page("missing.html", status, reason=reason)


@cache
def _words(language: str) -> Json:
    """The page's own catalogue, for its scripts: each message's forms, by its English."""
    path = LOCALES / language / "page.po"
    if not path.exists():
        return {}
    with path.open("rb") as file:
        messages = [message for message in pofile.read_po(file) if message.id and not message.context]
    pairs = ((_forms(message.id), _forms(message.string)) for message in messages)
    return {english[0]: forms for english, forms in pairs if all(forms)}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]
