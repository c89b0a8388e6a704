"""Works an editor as the page does: between two taps, only what the browser is sent is kept."""

import html
import re
from copy import deepcopy

from skerry import games
from skerry.core.errors import BadOptions, BadPosition
from skerry.core.io.fields import Field
from skerry.core.language import Voice, speaking
from skerry.page.editor import EditorSession
from skerry.page.position_links import read_code

EDITORS = [(game, editor.key) for game in games.NAMES for editor in games.editors(game)]


def on_the_page():
    return speaking(Voice(notation=False))


class EditorPage:
    def __init__(self, game, key, position=None, *, correcting=False, **options):
        self.correcting = correcting
        self.game, (self.editor,) = game, [each for each in games.editors(game) if each.key == key]
        session = EditorSession(
            game, self.editor, position and Field(position, "", BadPosition), correcting=correcting
        )
        if options:
            session.set_options(Field(options, "", BadOptions))
        self.show(session)

    @property
    def session(self):
        code, held = read_code(self.page["code"]), self.page["held"]
        session = EditorSession(self.game, self.editor, code, held, correcting=self.correcting)
        session.state.buried = deepcopy(self.page["buried"])
        return session

    @property
    def draft(self):
        return self.session.state.draft

    @property
    def question(self):
        return self.page["prompt"]["question"]

    @property
    def places(self):
        return [choice["tap"] for choice in self.page["prompt"]["choices"]]

    def buttons(self, *parts):
        """The keys of those that can be pressed."""
        markup = "".join(self.page["panel"][part] for part in parts or self.page["panel"])
        return [
            key for key, rest in re.findall(r'data-key="(.*?)"(.*?)>', markup) if "aria-disabled" not in rest
        ]

    def why_not(self, key):
        """What is told to whoever presses a button that cannot be used."""
        markup = "".join(self.page["panel"].values())
        return html.unescape(re.search(rf'data-key="{key}"[^>]*data-why="(.*?)"', markup)[1])

    @property
    def options_offered(self):
        return re.findall(r'name="option:(\w+)"', self.page["panel"]["details"])

    def choose(self, **options):
        (session := self.session).set_options(Field(options, "", BadOptions))
        self.show(session)
        return self

    def text(self, part):
        return html.unescape(" ".join(re.sub(r"<[^>]*>", " ", self.page["panel"][part]).split()))

    def show(self, session):
        with on_the_page():
            self.page = session.page()

    def tap(self, *keys):
        for key in keys:
            assert key in self.places + self.buttons()
            session = self.session
            with on_the_page():
                session.tap(key)
            self.show(session)
        return self
