"""Islet beside its real box: questions about a real table, and the score pad."""

from skerry.core.contracts.companion import Companion
from skerry.games.islet.companion.questions import ASKING
from skerry.games.islet.companion.score_pad import SCORE_PAD

COMPANION = Companion(editors=(ASKING, SCORE_PAD))
