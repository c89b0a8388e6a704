"""Works a worksheet: does what was tapped, and tells the table what to show then."""

from dataclasses import replace

from skerry import games
from skerry.core.box import Fault
from skerry.core.errors import BadOptions, BadPosition, IllegalMove
from skerry.core.fields import Field, Json
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.options import Document, Option, Options
from skerry.core.presenter import Choice, Prompt
from skerry.core.worksheet import Work, Worksheet
from skerry.web.page.codes import write_code
from skerry.web.page.frames import write_prompt
from skerry.web.page.rendering import macro
from skerry.web.page.sketches import compare

PANELS = "parts/worksheet.html"


class Bench:
    """One game's worksheet, with some work on it."""

    def __init__(self, game: str, sheet: Worksheet, draft: Field | None, held: str = "") -> None:
        self.rules, self.box, self.sheet = games.ruleset(game), games.box(game), sheet
        self.work = Work(self.box.read_draft(draft) if draft else sheet.begin(self._checked({})), held)

    @property
    def options(self) -> Options:
        return self._checked(self.work.draft["options"])

    def tap(self, key: str) -> None:
        if act := self.sheet.spread(self.work).act_of(key):
            act()

    def set_options(self, changed: Field) -> None:
        """A deck that does not suit the new options is put aside, since the page has no field for it."""
        wanted = {key.value: value.value for key, value in changed.entries()}
        try:
            options = self._checked(self.options | wanted)
        except BadOptions:
            options = self._checked({each.name: each.default for each in self._settable()} | wanted)
        self.work.draft = self.box.refit(self.work.draft, options)

    def clear(self) -> None:
        self.work = Work(self.sheet.begin(self.options))

    def deal(self) -> None:
        self.work = Work(self.rules.write_position(games.new_match(self.rules.name, self.options).state))

    def match(self) -> Match:
        """A manual game from the draft, or else a refusal that says in a player's words what is wrong."""
        try:
            return self._match()
        except BadPosition as refusal:
            raise BadPosition(self._fault(refusal).text) from None

    def view_for_hint(self) -> Json:
        match = self.match()
        if match.over:
            raise IllegalMove(_("the game is over"))
        if reason := self.box.why_no_hint(self.work.draft):
            raise IllegalMove(reason)
        return match.view(match.to_move)

    def page(self) -> Json:
        """What the browser keeps until the next tap, and the frame that it shows."""
        spread, fault = self.sheet.spread(self.work), self._find_fault() if self.sheet.advises else None
        places = [Choice(place.key, place.label) for place in spread.places]
        asked = Prompt(spread.question, places, [*spread.marks, *(fault.marks if fault else ())])
        panel = {
            "status": macro(PANELS, "status", self.sheet, spread, fault),
            "hand": macro(PANELS, "hand", spread),
            "details": macro(PANELS, "details", spread, self._offered()),
            "onward": macro(PANELS, "onward", spread),
        }
        return {
            "code": write_code(self.work.draft),
            "held": self.work.held,
            "ready": spread.ready,
            "sound": fault is None,
            "players": self.options["players"],
            "board": compare(None, spread.scene)[0],
            "panel": panel,
            "prompt": write_prompt(asked),
        }

    def _checked(self, options: Options) -> Options:
        return self.rules.read_options(Field(options, "", BadOptions))

    def _settable(self) -> list[Option]:
        """The options that fit in a field, each with its present value as its default."""
        present = self.options
        plain = (option for option in self.rules.options if not isinstance(option.values, Document))
        return [replace(option, default=present[option.name]) for option in plain]

    def _offered(self) -> list[Option]:
        named = self.sheet.options
        return [option for option in self._settable() if named is None or option.name in named]

    def _match(self) -> Match:
        return games.match_from_position(self.work.draft, manual=True)

    def _find_fault(self) -> Fault | None:
        try:
            self._match()
        except BadPosition as refusal:
            return self._fault(refusal)
        return None

    def _fault(self, refusal: BadPosition) -> Fault:
        path, colon, reason = str(refusal).partition(": ")
        return self.box.fault(self.work.draft, path, reason) if colon else Fault(path)
