"""Help pages and complaints about the command line, in the user's language. Typer's own are English only."""

import re
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from skerry import games
from skerry.cli.language import FLAG
from skerry.cli.output import console, glossary
from skerry.core.language import LANGUAGES, N_, _, one_of
from skerry.core.options import Document

Rows = list[tuple[str, str]]

# By pydantic's type of error.
_NOT_A_NUMBER = {
    "int_parsing": N_("{name} needs a whole number"),
    "float_parsing": N_("{name} needs a number"),
}
# Typer gives these no type or attribute of their own, so only their English tells them apart.
_COMPLAINTS = {
    r"No such command (?P<name>.*)\. Did you mean (?P<like>.*)\?": N_(
        "there is no command {name}; did you mean {like}?"
    ),
    r"No such command (?P<name>.*)\.": N_("there is no command {name}"),
    r"Option (?P<name>.*) requires an argument\.": N_("{name} needs a value"),
    r"Option (?P<name>.*) does not take a value\.": N_("{name} takes no value"),
    r"Got unexpected extra argument\S* \((?P<value>.*)\)": N_("this was not expected: {value}"),
}


def explain(misuse: typer.TyperException) -> str:
    """Typer's complaint in our words, and where to find help."""
    context = getattr(misuse, "ctx", None)
    command = f"{context.command_path if context else 'skerry'} --help"
    return _reason(misuse) + "\n" + _("For help, type: {command}", command=command)


def _reason(misuse: typer.TyperException) -> str:
    """Typer keeps most of its exception classes private, so they are known by their attributes."""
    match misuse:
        case object(option_name=name, possibilities=like) if like:
            return _(
                "there is no option {name}; did you mean {like}?", name=name, like=", ".join(sorted(like))
            )
        case object(option_name=name, possibilities=_):
            return _("there is no option {name}", name=name)
        case typer.BadParameter(param=param) if param and hasattr(misuse, "param_type"):
            return _("{name} is missing", name=param.get_error_hint())
        case typer.BadParameter(param=param, __cause__=object(errors=errors)) if param:
            if message := _NOT_A_NUMBER.get(errors()[0]["type"]):
                return _(message, name=param.get_error_hint())
    english = misuse.format_message()
    for pattern, message in _COMPLAINTS.items():
        if found := re.fullmatch(pattern, english, re.DOTALL):
            return _(message, **found.groupdict())
    return english


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        arguments = [param.metavar or "" for param in self.params if isinstance(param, TyperArgument)]
        sections = _parameters(self)
        if "GAME" in arguments:
            sections |= dict(map(_game_options, games.NAMES))
        _print_help([ctx.command_path, *arguments, _("[OPTIONS]")], self, sections)


class Commands(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        commands = [(name, command.help or "") for name, command in self.commands.items()]
        usage = [ctx.command_path, _("[COMMAND]"), _("[OPTIONS]")]
        _print_help(usage, self, {_("Commands"): commands} | _parameters(self))


def _parameters(command: Command | Commands) -> dict[str, Rows]:
    arguments: Rows = []
    options: Rows = []
    for param in command.params:
        english = getattr(param, "help", None)
        meaning = _(english).replace("{games}", one_of(games.NAMES)) if english else ""
        if isinstance(param, TyperArgument):
            arguments.append((param.metavar or "", meaning))
            continue
        if param.default not in (None, False, ""):
            meaning += " " + _("Default: {value}.", value=param.default)
        options.append((" ".join([", ".join(sorted(param.opts, key=len)), param.metavar or ""]), meaning))
    options.append((f"{FLAG} {'|'.join(LANGUAGES)}", _("The language. By default, that of your system.")))
    options.append(("-h, --help", _("Show this help.")))
    return {_("Arguments"): arguments, _("Options"): options}


def _game_options(game: str) -> tuple[str, Rows]:
    rows = []
    for option in games.ruleset(game).options:
        if isinstance(option.values, Document):
            rows.append((f"-o {option.name}=FILE", _(option.meaning)))
            continue
        if isinstance(option.values, range):
            values = f"{option.values[0]}..{option.values[-1]}"
        elif option.spelling:
            values = f"{option.default}|..."
        else:
            values = "|".join(option.values if isinstance(option.values, tuple) else ("true", "false"))
        default = _("Default: {value}.", value=str(option.default).lower())
        spelling = " " + _("Write {spelling}.", spelling=_(option.spelling)) if option.spelling else ""
        rows.append((f"-o {option.name}={values}", f"{_(option.meaning)}{spelling} {default}"))
    return _("Options of {game}", game=game), rows


def _print_help(usage: list[str], command: Command | Commands, sections: dict[str, Rows]) -> None:
    out = console()
    out.print(_("Usage: {usage}", usage=" ".join(usage)), style="bold")
    out.print(f"\n{command.help}")
    for title, rows in sections.items():
        if rows:
            out.print(f"\n{title}", style="bold")
            out.print(glossary(rows))
