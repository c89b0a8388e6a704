"""`tournament`: how do some bots rank? Every group that fills a table meets, on deals of its own."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from math import comb

from skerry.core.errors import BadOptions
from skerry.core.language import _, ngettext
from skerry.core.native.bits import listed
from skerry.lab.analysis import numbers
from skerry.lab.analysis.findings import Findings, Line, Section, describe, game_title, notes_on, run_data
from skerry.lab.analysis.metrics import variant_data
from skerry.lab.analysis.ratings import Contest, ratings
from skerry.lab.analysis.statistics import share_of
from skerry.lab.running.run import Run
from skerry.lab.study.tally import WINNERS
from skerry.lab.study.variants import MOST_VARIANTS, Study, Variant, VariantSpec, numbered

_DUEL = 2


class Tournament:
    """Where the seats are not rivals, two bots each play the same deal, and the higher score wins."""

    def __init__(self, spec: VariantSpec) -> None:
        self._players = spec.players()
        self._names = numbered([player.name for player in self._players])
        self._model = replace(spec, bots=self._players[:1]).variant()
        self._measures = self._model.measures()
        size = self._model.seats if self._measures.rivals else _DUEL
        if len(self._players) < size:
            raise BadOptions(_("this tournament needs at least {count} bots", count=size))
        if comb(len(self._players), size) > MOST_VARIANTS:
            raise BadOptions(_("so many bots make more than {most} meetings", most=MOST_VARIANTS))
        self._tables = list(combinations(range(len(self._players)), size))
        variants = tuple(each for number in range(len(self._tables)) for each in self._variants_at(number))
        pairs = () if self._measures.rivals else range(0, len(variants), _DUEL)
        self.study = Study(variants, tuple((first, first + 1) for first in pairs))

    def findings(self, run: Run) -> Findings:
        contests = list(self._contests(run))
        rated = sorted(
            map(Line, self._names, ratings(contests, len(self._names))), key=lambda line: -line.estimate.value
        )
        meetings = list(self._meetings(contests))
        tallies = zip(self.study.variants, run.tally.variants, strict=True)
        count = {"game": game_title(run), "count": numbers.plain(run.tally.games)}
        return Findings(
            title=ngettext(
                "{game}: a tournament of {count} game a meeting",
                "{game}: a tournament of {count} games a meeting",
                run.tally.games,
                **count,
            ),
            setup=describe(self._model, self._model.seed, self._names),
            sections=[
                Section(_("Ratings"), "rating", rated, len(rated)),
                *([Section(_("Share of the wins"), "share", meetings, len(meetings))] if meetings else []),
            ],
            notes=[*self._how_to_read(), *notes_on(run)],
            inputs=self.study.inputs(),
            data=run_data(run, self._model.seed)
            | {
                "variants": [
                    {"variant": each.label} | variant_data(each, counts) for each, counts in tallies
                ],
                "ratings": [{"bot": line.label} | line.estimate._asdict() for line in rated],
            },
        )

    def _variants_at(self, number: int) -> Iterator[Variant]:
        table, seed = self._tables[number], f"{self._model.seed}/{number}"
        for group in [table] if self._measures.rivals else [(bot,) for bot in table]:
            players = tuple(self._players[bot] for bot in group)
            yield replace(self._model, label=self._label(group[0], table), players=players, seed=seed)

    def _label(self, bot: int, table: tuple[int, ...]) -> str:
        return " / ".join(self._names[each] for each in sorted(table, key=lambda each: each != bot))

    def _contests(self, run: Run) -> Iterator[Contest]:
        for number, table in enumerate(self._tables):
            wins = dict.fromkeys(table, 0.0)
            for winners, times in self._winners_at(number, run).items():
                for entry in listed(winners):
                    wins[table[entry]] += times / winners.bit_count()
            yield wins

    def _winners_at(self, number: int, run: Run) -> Counter[int]:
        """How often each set of a table's players won."""
        if self._measures.rivals:
            return run.tally.variants[number].get(WINNERS, Counter())
        winners: Counter[int] = Counter()
        for lead, times in (
            run.tally.differences[number].get((self._measures.measures[0].name, ""), {}).items()
        ):
            winners[(lead <= 0) | (lead >= 0) << 1] += times
        return winners

    def _meetings(self, contests: list[Contest]) -> Iterator[Line]:
        """Two bots at a table need one line between them."""
        for table, wins in zip(self._tables, contests, strict=True):
            played = round(sum(wins.values()))
            for bot in table[:1] if len(table) == _DUEL else table:
                if played:
                    rivals = ", ".join(self._names[each] for each in table if each != bot)
                    estimate = share_of(wins[bot], played)
                    yield Line(_("{bot} against {rivals}", bot=self._names[bot], rivals=rivals), estimate)

    def _how_to_read(self) -> Iterator[str]:
        yield _(
            "Ratings are on the Elo scale, around a mean of 0: 400 more means ten times the odds of winning."
        )
        if not self._measures.rivals:
            score = self._measures.measures[0].title
            yield _(
                "Both bots of a meeting play each deal. The winner is the one ahead in this: {score}.",
                score=score,
            )
