"""Survive beside its real box: the two ways to set up, and the referee that runs the island."""

from skerry.core.contracts.companion import Companion, Referee
from skerry.games.survive.companion.instructions import instructions
from skerry.games.survive.companion.outcomes import prompt
from skerry.games.survive.companion.setup import COPYING, DEALING

COMPANION = Companion(editors=(DEALING, COPYING), referee=Referee(prompt=prompt, instructions=instructions))
