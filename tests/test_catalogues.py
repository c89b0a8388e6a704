"""Every message is translated, with the same fields, and in one way."""

import pytest

from scripts import catalogues
from skerry.core.language import LANGUAGES


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_the_catalogues_are_complete(language):
    assert list(catalogues.problems(language)) == []


def test_what_is_missing_stale_or_inconsistent_is_found(tmp_path, monkeypatch):
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop/__init__.py").write_text('_("Open"), _("Closed"), _("Hello, {name}")')
    (tmp_path / "locales/es").mkdir(parents=True)
    entries = {"Open": "Abierto", "Hello, {name}": "Hola, {nombre}", "Gone": "Ido"}
    text = "".join(f'msgid "{english}"\nmsgstr "{spanish}"\n\n' for english, spanish in entries.items())
    (tmp_path / "locales/es/shop.po").write_text(text)
    monkeypatch.setattr(catalogues, "PACKAGE", tmp_path)

    assert list(catalogues.problems("es")) == [
        "shop: no longer used: 'Gone'",
        "shop: not translated: 'Closed'",
        "shop: the placeholders differ: 'Hello, {name}'",
    ]
