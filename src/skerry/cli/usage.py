"""Help pages and complaints about the command line, in the user's language. Typer's own are English only."""

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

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
    return misuse.format_message()


@contextmanager
def _telling_flags_apart(command: "Command | Commands", context: Any) -> Iterator[None]:
    """A flag with a value and an option without one raise the same error, which has only the name."""
    try:
        yield
    except typer.TyperException as misuse:
        for option in command.get_params(context):
            if (
                isinstance(option, TyperOption)
                and (name := getattr(misuse, "option_name", "")) in option.opts
            ):
                reason = _("{name} takes no value") if option.is_flag else _("{name} needs a value")
                raise typer.TyperException(reason.format(name=repr(name))) from None
        raise


class Command(TyperCommand):
    allow_extra_args = True  # So that they are refused here, and not in English.

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _telling_flags_apart(self, ctx):
            extra = super().parse_args(ctx, args)
        if extra:
            ctx.fail(_("this was not expected: {value}", value=" ".join(extra)))
        return extra

    def format_help(self, ctx: Any, formatter: Any) -> None:
        arguments = [param.metavar or "" for param in self.params if isinstance(param, TyperArgument)]
        sections = _parameters(self)
        if "GAME" in arguments:
            sections |= dict(map(_game_options, games.NAMES))
        _print_help([ctx.command_path, *arguments, _("[OPTIONS]")], self, sections)


class Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _telling_flags_apart(self, ctx):
            return super().parse_args(ctx, args)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in self.commands:
            return self.commands[cmd_name]
        if cmd_name.startswith("-"):  # After `--`, Typer still answers `--help`.
            self.parse_args(ctx, [cmd_name])
        if like := ", ".join(map(repr, get_close_matches(cmd_name, self.commands))):
            ctx.fail(_("there is no command {name}; did you mean {like}?", name=repr(cmd_name), like=like))
        ctx.fail(_("there is no command {name}", name=repr(cmd_name)))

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
