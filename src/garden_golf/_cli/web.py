import sys
import threading
import webbrowser
from pathlib import Path

import click

from garden_golf._cli.output import saved_golfer
from garden_golf._terminal.ascii import can_show_suits
from garden_golf._web.secret import kept_token

_EXTRA = ("segno", "starlette", "uvicorn")


@click.command("web")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8419, show_default=True, metavar="N",
    help="0 takes any that is free.",
)  # fmt: skip
@click.option("--host", metavar="ADDRESS", help="Open it to a phone on the same network.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(port: int, host: str | None, no_browser: bool) -> None:
    """Play in a browser.

    It has the same saved progress as the terminal. Its address has a secret token, and only this
    machine can reach it, unless you give --host; the address then comes with a QR code.

    \b
    Examples:
      garden-golf web
      garden-golf web --host 0.0.0.0
    """
    try:
        import segno

        from garden_golf._web.server import listen, serve
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _EXTRA:
            raise
        raise click.ClickException(
            'the browser game needs the `web` extra: run `make web`, or `pip install ".[web]"`, '
            "in Garden Golf's folder"
        ) from None
    with saved_golfer(background=True) as golfer:
        listener = listen(host, port, kept_token(golfer.folder or Path()))
        click.echo(listener.address)
        if host is not None:
            blocks = can_show_suits(sys.stdout.encoding)
            segno.make(listener.address).terminal(compact=blocks, border=2)
        click.echo("Every move is saved. Ctrl-C stops the server.", err=True)
        sys.stdout.flush()
        if not no_browser:
            # A browser in the terminal would not return until it is closed.
            once = listener.address_for_once
            threading.Thread(target=webbrowser.open, args=[once], daemon=True).start()
        with listener.socket:
            serve(golfer, listener)
