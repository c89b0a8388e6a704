"""One side of a card: data as a condition, and back."""

import re
from collections.abc import Collection, Iterator, Sequence

from skerry.core.io.fields import Field, Json, quoted
from skerry.core.io.toml import unaccented
from skerry.core.language import _, one_of
from skerry.core.native.bits import bit, listed
from skerry.games.islet.format import ids
from skerry.games.islet.format.deck.vocabulary import ALL, ANY, KINDS, TEST_OF, TESTS, meaning_of, span_of
from skerry.games.islet.rules.conditions import NO_LIMIT, AllOf, Among, AnyOf, Between, Condition

MOST_TESTS = 8
MOST_LEVELS = 3
"""Of groups within groups. The side itself is the first."""

_AMOUNT = re.compile(r"(?P<least>[0-9]{1,3})(?:(?P<more>\+|ormore|omas)|(?:[-–—]|to|a)(?P<most>[0-9]{1,3}))?")
_LONGEST_AMOUNT = 40
_ORDER = [*TESTS, ANY, ALL]


def within(field: Field, part: str, value: object) -> Field:
    """A deck is typed by people, so a refusal says where in their terms: `card 3, day, height`."""
    return Field(value, f"{field.path}, {part}" if field.path else part, field.error)


def members(field: Field, known: Collection[str]) -> dict[str, Field]:
    """The values of a table, by the words that their keys mean."""
    found: dict[str, Field] = {}
    for key, value in field.entries():
        word = meaning_of(key.value)
        if word is None or word not in known:
            key.expected(one_of(list(known)))
        if word in found:
            field.refuse(_("{key} is given twice", key=quoted(key.value)))
        found[word] = within(field, quoted(key.value)[1:-1], value.value)
    return found


def read_side(field: Field) -> Condition:
    side = _read_table(field, MOST_LEVELS)
    if _levels(side) > MOST_LEVELS:
        _refuse_depth(field)
    return side


def _read_table(field: Field, levels: int) -> Condition:
    if not isinstance(field.value, dict):
        field.expected(_("tests between braces, such as {example}", example='{ terrain = "water" }'))
    parts = (_read_part(word, value, field, levels) for word, value in members(field, _ORDER).items())
    return _joined(AllOf, parts, field)


def _read_part(word: str, field: Field, table: Field, levels: int) -> Condition:
    if word in TESTS:
        measure = TESTS[word]
        return _read_kinds(field, measure) if measure in KINDS else _read_amount(field, measure)
    if not levels:
        _refuse_depth(table)
    entries = field.value
    if isinstance(entries, dict):  # Each test of the table is one entry.
        entries = [{key: value} for key, value in entries.items()]
    items = Field(entries, field.path, field.error).items(MOST_TESTS)
    parts = (_read_table(Field(item.value, table.path, table.error), levels - 1) for item in items)
    return _joined(AllOf if word == ALL else AnyOf, parts, table)


def _joined(kind: type[AllOf | AnyOf], parts: Iterator[Condition], field: Field) -> Condition:
    """With no needless group, and in one order, so that the same side is always worded and stored alike."""
    flat = [each for part in parts for each in (part.parts if isinstance(part, kind) else [part])]
    if not flat:
        field.refuse(_("add at least one test"))
    if sum(map(_tests, flat)) > MOST_TESTS:
        field.refuse(_("a side has at most {most} tests", most=MOST_TESTS))
    if len(flat) == 1:
        return flat[0]
    return kind(sorted(flat, key=lambda part: _ORDER.index(_word(part))) if kind is AllOf else flat)


def _refuse_depth(field: Field) -> None:
    field.refuse(_("groups of tests go at most {most} levels deep", most=MOST_LEVELS))


def _read_kinds(field: Field, measure: int) -> Condition:
    names = [ids.CARDS[card] for card in KINDS[measure]]
    typed = field.items(len(names)) if isinstance(field.value, list | tuple) else [field]
    if not typed:
        field.refuse(_("choose at least one"))
    kinds = 0
    for name in typed:
        if (word := meaning_of(name.value)) not in names:
            Field(name.value, field.path, field.error).expected(one_of(names))
        kinds |= bit(ids.CARDS.index(word))
    return Among(measure, kinds)


def _read_amount(field: Field, measure: int) -> Condition:
    span, value = span_of(measure), field.value
    typed = quoted(value) if isinstance(value, int) else value if isinstance(value, str) else ""
    if found := _AMOUNT.fullmatch("".join(unaccented(typed[:_LONGEST_AMOUNT]).lower().split())):
        least = int(found["least"])
        most = span[-1] if found["more"] else int(found["most"] or least)
        if span[0] <= least <= most <= span[-1]:
            return Between(measure, least, NO_LIMIT if least < most == span[-1] else most)
    wanted = _('an amount from {least} to {most}, such as 2, "2+" or "1-2"', least=span[0], most=span[-1])
    field.expected(wanted)


def _parts(condition: Condition) -> Sequence[Condition]:
    return condition.parts if isinstance(condition, AllOf | AnyOf) else ()


def _tests(condition: Condition) -> int:
    return sum(map(_tests, _parts(condition))) or 1


def _levels(condition: Condition) -> int:
    return max((1 + _levels(part) for part in _parts(condition)), default=0)


def _word(condition: Condition) -> str:
    if isinstance(condition, Among | Between):
        return TEST_OF[condition.measure]
    return ALL if isinstance(condition, AllOf) else ANY


def write_side(condition: Condition) -> Json:
    """As a person would write it: tests that must all hold share a table, unless one is there twice."""
    if not _parts(condition):
        return {_word(condition): _write_test(condition)}
    parts = [write_side(part) for part in _parts(condition)]
    table = {word: value for part in parts for word, value in part.items()}
    return table if isinstance(condition, AllOf) and len(table) == len(parts) else {_word(condition): parts}


def outline(condition: Condition) -> Json:
    """The same side for the builder: a group, in which each test and each group is a table of its own."""
    parts = [outline(part) if _parts(part) else write_side(part) for part in _parts(condition)]
    return {_word(condition): parts} if parts else {ALL: [write_side(condition)]}


def _write_test(test: Condition) -> object:
    if isinstance(test, Among):
        names = [ids.CARDS[card] for card in listed(test.kinds)]
        return names if len(names) > 1 else names[0]
    assert isinstance(test, Between)
    if test.least == test.most:
        return test.least
    return f"{test.least}+" if test.most == NO_LIMIT else f"{test.least}-{test.most}"
