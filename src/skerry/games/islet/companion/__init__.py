"""Islet beside its real box: questions about a table, the score pad, and the position editor."""

from skerry.core.contracts.companion import GameBox
from skerry.games.islet.companion.questions import ASKING
from skerry.games.islet.companion.score_pad import SCORE_PAD
from skerry.games.islet.editor.drafts import dealt_in, read_draft, refit
from skerry.games.islet.editor.errors import fault, why_empty, why_no_hint, why_unplayable
from skerry.games.islet.editor.tools import EDITING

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
