"""Libraries that only an extra installs."""

from importlib.util import find_spec

from skerry.core.errors import SkerryError
from skerry.core.language import _


class MissingExtra(SkerryError, ImportError):
    """Also an ImportError, since importing `skerry.envs` may raise it."""


def require(extra: str, *modules: str) -> None:
    """Say what to install, if one of the modules is not there."""
    for module in modules:
        if find_spec(module) is None:
            command = f'pip install ".[{extra}]"'
            raise MissingExtra(
                _(
                    "this needs {module}; install it in Skerry's folder, with: {command}",
                    module=module,
                    command=command,
                )
            )
