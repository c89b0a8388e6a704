"""Survive beside its real box: the two ways to set up, the companion, and the position editor."""

from skerry.core.box import Companion, GameBox
from skerry.games.survive.box.drafts import read_draft, refit
from skerry.games.survive.box.editing import EDITING
from skerry.games.survive.box.faults import fault, why_empty, why_unplayable
from skerry.games.survive.box.orders import orders
from skerry.games.survive.box.outcomes import prompt
from skerry.games.survive.box.setting_up import COPYING, DEALING

BOX = GameBox(
    worksheets=(DEALING, COPYING, EDITING),
    read_draft=read_draft,
    refit=refit,
    fault=fault,
    why_empty=why_empty,
    why_unplayable=why_unplayable,
    companion=Companion(prompt=prompt, orders=orders),
)
