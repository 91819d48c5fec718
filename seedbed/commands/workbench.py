"""The command that serves the workbench."""

from typing import Annotated

from typer import Option, Typer

from seedbed.commands.options import Folder

app = Typer()


@app.command()
def review(
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 shares it with colleagues.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, Option(metavar="NUMBER", min=0, max=65535, help="By default the first free from 8501.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    workspace: Folder = None,
) -> None:
    """Open the workbench in a browser."""
    import webbrowser
    from threading import Thread

    from seedbed.commands.printing import say
    from seedbed.commands.progress import showing_progress
    from seedbed.ui.server import Server
    from seedbed.workspace import Workspace

    server = Server(Workspace(workspace), host, port)
    with showing_progress() as progress:  # a first run fetches the language data
        Workspace(workspace, progress=progress).analyser()

    def announce() -> None:
        print(server.address, flush=True)
        say("The workbench is at that address, for whoever holds it. Ctrl-C stops it.")
        if not no_browser:
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()

    server.run(announce)
