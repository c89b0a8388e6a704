"""Survive's position editor."""

from skerry.core.contracts.editor import Editing
from skerry.games.survive.editor.drafts import read_draft, refit
from skerry.games.survive.editor.errors import fault, why_empty, why_unplayable
from skerry.games.survive.editor.tools import POSITION_EDITOR

EDITING = Editing(
    position_editor=POSITION_EDITOR,
    read_draft=read_draft,
    refit=refit,
    fault=fault,
    why_empty=why_empty,
    why_unplayable=why_unplayable,
)
