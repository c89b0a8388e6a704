"""Which game of Survive is being played: everything that its options fix."""

from mypy_extensions import i64

from skerry.games.survive.rules.pieces import BLUES, GREENS, REDS, YELLOWS, PawnSet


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
        flips_by_tile: bool,
        blind_squid: bool,
        empowered: PawnSet,
        build_cost: i64,
    ) -> None:
        self.players = players
        self.boats = boats
        self.random_sinking = random_sinking
        self.all_hunt = all_hunt
        self.volcano_ends = volcano_ends
        self.actions = actions
        self.extra_actions = extra_actions
        self.serpents = serpents
        self.flips_by_tile = flips_by_tile
        self.blind_squid = blind_squid
        self.build_cost = build_cost
        # S36: the pawns that have their colour's power.
        self.empowered: PawnSet = empowered
        self.sailors: PawnSet = empowered & BLUES
        self.explorers: PawnSet = empowered & GREENS
        self.specialists: PawnSet = empowered & REDS
        self.porters: PawnSet = empowered & YELLOWS
