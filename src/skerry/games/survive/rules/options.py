"""Which game of Survive is being played: everything that its options fix."""

from mypy_extensions import i64


class Settings:
    """They never change, so all the copies of a table share them."""

    def __init__(
        self,
        players: i64,
        boats: i64,
        random_sinking: bool,
        all_hunt: bool,
        volcano_ends: bool,
        actions: i64,
        extra_actions: i64,
        serpents: i64,
    ) -> None:
        self.players = players
        self.boats = boats
        self.random_sinking = random_sinking
        self.all_hunt = all_hunt
        self.volcano_ends = volcano_ends
        self.actions = actions
        self.extra_actions = extra_actions
        self.serpents = serpents
