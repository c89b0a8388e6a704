"""How a running game stands, for a list of games."""

from skerry.core.language import _, ngettext
from skerry.games.islet.format.view import View


def running_score(view: View) -> str:
    owners = [stack["egg"] for stack in view["tiles"].values()]
    eggs = [owners.count(seat) for seat in range(len(view["seats"]))]
    if len(eggs) > 1:
        return _("Eggs: {counts}", counts="–".join(map(str, eggs)))
    return ngettext("{n} egg laid", "{n} eggs laid", eggs[0])
