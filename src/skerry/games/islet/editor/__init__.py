"""Islet's position editor."""

from skerry.core.contracts.editor import Editing
from skerry.games.islet.editor.drafts import dealt_in, read_draft, refit
from skerry.games.islet.editor.errors import fault, why_empty, why_no_hint, why_unplayable
from skerry.games.islet.editor.tools import POSITION_EDITOR

EDITING = Editing(
    position_editor=POSITION_EDITOR,
    read_draft=read_draft,
    refit=refit,
    fault=fault,
    why_empty=why_empty,
    why_unplayable=why_unplayable,
    dealt_in=dealt_in,
    why_no_hint=why_no_hint,
)
