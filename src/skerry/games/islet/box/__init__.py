"""Islet beside its real box: questions about a table, the score pad, and the position editor."""

from skerry.core.box import GameBox
from skerry.games.islet.box.asking import ASKING
from skerry.games.islet.box.drafts import dealt_in, read_draft, refit
from skerry.games.islet.box.editing import EDITING
from skerry.games.islet.box.faults import fault, why_empty, why_no_hint, why_unplayable
from skerry.games.islet.box.score_pad import SCORE_PAD

BOX = GameBox(
    worksheets=(ASKING, SCORE_PAD, EDITING),
    read_draft=read_draft,
    refit=refit,
    fault=fault,
    why_empty=why_empty,
    why_unplayable=why_unplayable,
    dealt_in=dealt_in,
    why_no_hint=why_no_hint,
)
