"""Runs an editor for one request: does what was tapped, and says what to show then."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from skerry import games
from skerry.core.contracts.editor import Editor, EditorState, Fault
from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.errors import BadOptions, BadPosition, IllegalMove
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.options import Document, Option, Options
from skerry.page.frames import write_prompt
from skerry.page.position_links import write_code
from skerry.page.rendering import macro
from skerry.page.scene_diff import compare

PANELS = "parts/editor.html"


class EditorSession:
    """One of a game's editors, and its state. While `correcting`, the draft is of a running game."""

    def __init__(
        self, game: str, editor: Editor, draft: Field | None, held: str = "", *, correcting: bool = False
    ) -> None:
        self.correcting = correcting
        self.ruleset, self.editing, self.editor = games.ruleset(game), games.editing(game), editor
        self.state = EditorState(
            self.editing.read_draft(draft) if draft else editor.begin(self._checked({})), held
        )

    @property
    def options(self) -> Options:
        return self._checked(self.state.draft["options"])

    def tap(self, key: str) -> None:
        if act := self.editor.lay_out(self.state).act_of(key):
            act()

    def set_options(self, changed: Field) -> None:
        wanted = {key.value: value.value for key, value in changed.entries()}
        self.state.draft = self.editing.refit(self.state.draft, self._options_with(wanted))

    def clear(self) -> None:
        self.state = EditorState(self.editor.begin(self.options))

    def deal(self) -> None:
        self.state = EditorState(
            self.ruleset.write_position(games.new_match(self.ruleset.name, self.options).state)
        )

    def match(self) -> Match:
        """A manual game from the draft, or else a refusal that says in a player's words what is wrong."""
        try:
            return self._match()
        except BadPosition as refusal:
            raise BadPosition(self._fault(refusal).text) from None

    def position_to_play(self) -> Json:
        """Or else a refusal, as for `match`."""
        if reason := self._why_no_game(self.match()):
            raise BadPosition(reason)
        return self.editing.dealt_in(self.state.draft)

    def view_for_hint(self) -> Json:
        if reason := self.editing.why_empty(self.state.draft):
            raise IllegalMove(reason)
        match = self.match()
        if match.over:
            raise IllegalMove(_("the game is over"))
        if reason := self.editing.why_no_hint(self.state.draft):
            raise IllegalMove(reason)
        return match.view(match.to_move)

    def page(self) -> Json:
        """What the browser keeps until the next tap, and the frame that it shows."""
        layout = self.editor.lay_out(self.state)
        fault, lack = self._findings() if self.editor.advises else (None, "")
        places = [Choice(place.key, place.label) for place in layout.places]
        asked = Prompt(layout.question, places, [*layout.marks, *(fault.marks if fault else ())])
        panel = {
            "status": macro(PANELS, "status", self.editor, layout, fault, lack),
            "hand": macro(PANELS, "hand", layout),
            "details": macro(PANELS, "details", layout, self._offered()),
            "onward": macro(PANELS, "onward", layout),
        }
        return {
            "code": write_code(self.state.draft),
            "held": self.state.held,
            "buried": self.state.buried,
            "blank": self.state.draft == self.editor.begin(self.options),
            "ready": layout.ready,
            "sound": fault is None,
            "playable": fault is None and not lack,
            "players": self.options["players"],
            "board": compare(None, layout.scene)[0],
            "panel": panel,
            "prompt": write_prompt(asked),
        }

    def _checked(self, options: Options) -> Options:
        return self.ruleset.read_options(Field(options, "", BadOptions))

    def _settable(self) -> list[Option]:
        """The options that fit in a field, each with its present value as its default."""
        present = self.options
        plain = (option for option in self.ruleset.options if not isinstance(option.values, Document))
        return [replace(option, default=present.get(option.name, option.default)) for option in plain]

    def _options_with(self, wanted: Options) -> Options:
        """A deck that comes along with another change does not stand in the way of that."""
        decks = {option.name for option in self.ruleset.options if isinstance(option.values, Document)}
        plain = {name: value for name, value in wanted.items() if name not in decks}
        for change, kept in product([wanted, plain or wanted], self._ways_to_keep()):
            with suppress(BadOptions):
                return self._checked(kept | change)
        return self._checked(self.options | wanted)  # It says why not.

    def _ways_to_keep(self) -> Iterator[Options]:
        """A deck that does not suit a new option is put aside, and then any one option that is in its way."""
        plain = {option.name: option.default for option in self._settable()}
        yield self.options
        yield plain
        for name in sorted(plain.keys() - {"players"}):
            yield {other: value for other, value in plain.items() if other != name}

    def _offered(self) -> list[Option]:
        named = self.editor.options
        return [
            option
            for option in self._settable()
            if (named is None or option.name in named) and self._may_change(option)
        ]

    def _may_change(self, option: Option) -> bool:
        if option.name == "players":
            return not self.correcting
        try:
            self._options_with({option.name: not option.default} if option.values is bool else {})
        except BadOptions:
            return False
        return True

    def _match(self) -> Match:
        return games.match_from_position(self.state.draft, manual=True)

    def _findings(self) -> tuple[Fault | None, str]:
        """What is wrong with the draft; or else what it still lacks, which is no mistake."""
        try:
            match = self._match()
        except BadPosition as refusal:
            return self._fault(refusal), ""
        lack = self._why_no_game(match) if self.editor.leads_to else self.editing.why_empty(self.state.draft)
        return None, lack

    def _why_no_game(self, match: Match) -> str:
        """A correction may well end its game."""
        draft = self.state.draft
        if (empty := self.editing.why_empty(draft)) or self.correcting:
            return empty
        return self.editing.why_unplayable(draft) or (
            _("in this position the game is over") if match.over else ""
        )

    def _fault(self, refusal: BadPosition) -> Fault:
        return self.editing.fault(self.state.draft, refusal) if refusal.location else Fault(str(refusal))
