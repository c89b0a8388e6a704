"""The rules for players, in Markdown. `page/rulebook_figures.py` draws their pictures."""

from pathlib import Path

FOLDER = Path(__file__).parent
