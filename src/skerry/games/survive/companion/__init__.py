"""Survive beside its real box: the two ways to set up, the companion, and the position editor."""

from skerry.core.contracts.companion import Companion, GameBox
from skerry.games.survive.companion.instructions import orders
from skerry.games.survive.companion.outcomes import prompt
from skerry.games.survive.companion.setup import COPYING, DEALING
from skerry.games.survive.editor.drafts import read_draft, refit
from skerry.games.survive.editor.errors import fault, why_empty, why_unplayable
from skerry.games.survive.editor.tools import EDITING

BOX = GameBox(
    worksheets=(DEALING, COPYING, EDITING),
    read_draft=read_draft,
    refit=refit,
    fault=fault,
    why_empty=why_empty,
    why_unplayable=why_unplayable,
    companion=Companion(prompt=prompt, orders=orders),
)
