"""Keeps the translation catalogues in step with the source.

Each package has a catalogue of its own in each language, such as `locales/es/games.islet.po`.

    python scripts/catalogues.py               # update them all; then fill in the empty entries
    python scripts/catalogues.py games.islet   # update one
    python scripts/catalogues.py --check       # list what is missing, stale or inconsistent
"""

import ast
import io
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Message, extract, pofile

PACKAGE = Path(__file__).parent.parent / "src/skerry"
LANGUAGES = ("es",)
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
EXTRACTORS = {".py": None, ".html": "jinja2.ext:babel_extract", ".js": "javascript"}
HEADER = r"""msgid ""
msgstr ""
"Language: {}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

"""
"""The plural forms are stated, since Babel's own differ from one of its releases to the next."""

Key = tuple[str | None, str | tuple[str, ...]]


def python_messages(path: Path) -> Iterator[Key]:
    """Before Python 3.12, Babel's own extractor misses a call inside an f-string."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        texts = tuple(
            getattr(argument, "value", None) for argument in call.args[: 2 if KEYWORDS.get(name) else 1]
        )
        if name in KEYWORDS and texts and all(isinstance(text, str) for text in texts):
            yield texts if name == "pgettext" else (None, texts if name == "ngettext" else texts[0])


def messages_in(path: Path) -> Iterator[Key]:
    if method := EXTRACTORS[path.suffix]:
        for _, text, _, context in extract.extract_from_file(
            method, path, KEYWORDS, options={"silent": "no"}
        ):
            yield context, text
    else:
        yield from python_messages(path)


def source_messages() -> dict[str, list[Key]]:
    """The context and English text of every message, by the package that it is in."""
    found: dict[str, dict[Key, None]] = defaultdict(dict)
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in EXTRACTORS:
            folder = next(parent for parent in path.parents if (parent / "__init__.py").exists())
            domain = ".".join(folder.relative_to(PACKAGE).parts)
            found[domain].update(dict.fromkeys(messages_in(path)))
    return {domain: list(keys) for domain, keys in found.items() if keys}


def read_catalogues(language: str) -> dict[str, dict[Key, Message]]:
    return {
        path.stem: {(m.context, m.id): m for m in pofile.read_po(io.BytesIO(path.read_bytes())) if m.id}
        for path in sorted((PACKAGE / "locales" / language).glob("*.po"))
    }


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def problems(language: str) -> Iterator[str]:
    sources, catalogues = source_messages(), read_catalogues(language)
    wordings: dict[Key, set[tuple[str, ...]]] = defaultdict(set)
    for domain in sorted(sources.keys() | catalogues.keys()):
        keys, messages = sources.get(domain, []), catalogues.get(domain, {})
        yield from (f"{domain}: no longer used: {key[1]!r}" for key in messages.keys() - set(keys))
        for key in keys:
            translated = forms(messages[key].string) if key in messages else ("",)
            if not all(translated) or messages[key].fuzzy:
                yield f"{domain}: not translated: {key[1]!r}"
                continue
            wordings[key].add(translated)
            english = set().union(*map(placeholders, forms(key[1])))
            if placeholders(translated[-1]) != english or not placeholders(translated[0]) <= english:
                yield f"{domain}: the placeholders differ: {key[1]!r}"
    for key, found in wordings.items():
        if len(found) > 1:
            yield f"translated in several ways (agree, or use pgettext): {key[1]!r}: {sorted(found)}"


def update(language: str, domains: list[str]) -> None:
    catalogues = read_catalogues(language)
    known = {k: m for messages in catalogues.values() for k, m in messages.items() if all(forms(m.string))}
    header = HEADER.format(language).encode()
    for domain, keys in source_messages().items():
        if domains and domain not in domains:
            continue
        catalog = pofile.read_po(io.BytesIO(header))
        for key in keys:
            own = catalogues.get(domain, {}).get(key)
            message = own if own and any(forms(own.string)) else known.get(key)
            catalog.add(key[1], message.string if message else None, context=key[0]).flags.clear()
        body = io.BytesIO()
        pofile.write_po(body, catalog, width=0, omit_header=True)
        (PACKAGE / "locales" / language / f"{domain}.po").write_bytes(header + body.getvalue()[:-1])


def main(arguments: list[str]) -> int:
    if arguments == ["--check"]:
        found = [f"{language}/{problem}" for language in LANGUAGES for problem in problems(language)]
        print(*found or ["The catalogues are complete."], sep="\n")
        return bool(found)
    for language in LANGUAGES:
        update(language, arguments)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
