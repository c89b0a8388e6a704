"""`skerry serve`, and `skerry` on its own."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from skerry.cli.output import say
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field
from skerry.core.language import N_, _

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 7537  # SKER on a phone's keys. A browser keeps its seats by port, so this never changes.
_HIGHEST_PORT = 65_535

DataDir = Annotated[
    Path | None,
    typer.Option(
        "--data-dir", metavar="DIR", help=N_("Where the games are kept, if not in your data folder.")
    ),
]


def serve(
    host: Annotated[
        str,
        typer.Option(
            "--host", metavar="H", help=N_("The address to listen on; 0.0.0.0 lets your network in.")
        ),
    ] = DEFAULT_HOST,
    port: Annotated[
        int, typer.Option("--port", metavar="N", help=N_("The port to listen on."))
    ] = DEFAULT_PORT,
    data_dir: DataDir = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=N_("Do not open the browser."))] = False,
    allow_host: Annotated[
        list[str] | None,
        typer.Option("--allow-host", metavar="NAME", help=N_("Answer to this name too, as behind a proxy.")),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="BOT",
            help=N_(
                "Offer this bot as a seat too: FILE.py:Class, or ours with settings. Repeat it for more."
            ),
        ),
    ] = None,
) -> None:
    from skerry.bots.player_specs import typed_player
    from skerry.server import run
    from skerry.server.home_network import home_address
    from skerry.server.limits import ServerLimits
    from skerry.server.links import EVERY_ADDRESS, http_url
    from skerry.server.offered_bots import offered_bots
    from skerry.server.store.folder import default_folder, occupying

    players = [typed_player(Field(text, "--bot", BadOptions)) for text in bot or ()]
    host = host.strip() or DEFAULT_HOST
    listener = run.listen(host, Field(port, "--port", BadOptions).whole(0, _HIGHEST_PORT))
    port = listener.getsockname()[1] if listener else port
    url = http_url(run.local_name(host), port)
    if listener is None:
        if players:
            raise BadOptions(
                _(
                    "Skerry is already running at {url}; to offer a bot, stop it or choose another --port",
                    url=url,
                )
            )
        say(_("Skerry is already running at {url}", url=url))
        if not no_browser:
            webbrowser.open(url)
        return
    folder = data_dir or default_folder()
    with listener, occupying(folder):
        limits = ServerLimits()
        ready = run.configure(
            folder, host, allow_host or (), limits, offered_bots(players, limits.job_seconds)
        )
        say(_("Skerry is at {url}", url=url), "bold")
        if host in EVERY_ADDRESS and (address := home_address()):
            say(_("Other devices on your network find it at {url}", url=http_url(address, port)))
        say(_("Games are kept in {path}. Press Ctrl-C to stop.", path=folder))
        if not no_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        run.run(ready, listener)


def open_skerry() -> None:
    """Serve with every default, or open the Skerry that is already running."""
    serve()
