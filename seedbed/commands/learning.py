"""The command that runs a learner."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.learners.methods import DEFAULT_METHOD, METHODS
from seedbed.bootstrap.wording import counted
from seedbed.commands.options import Folder
from seedbed.commands.printing import say
from seedbed.commands.progress import working_in

if TYPE_CHECKING:
    from seedbed.db.runs import Run

app = Typer()


@app.command()
def learn(
    seeds: Annotated[Path | None, Argument(metavar="SEEDS.toml", help="By default the last seeds.")] = None,
    method: Annotated[str, Option(metavar="NAME", help=f"One of {', '.join(METHODS)}.")] = DEFAULT_METHOD,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="NAME=NUMBER", help="An option of the method.")
    ] = None,
    workspace: Folder = None,
) -> None:
    """Learn patterns from the seeds and from all verdicts so far."""
    options = dict(map(_option, settings or ()))
    with working_in(workspace) as opened:
        run = opened.learn(seeds, method=method, options=options)
    print_run(run)
    say("Next, `seedbed review` shows the patterns in a browser.")


def print_run(run: Run) -> None:
    for report in run.reports:
        rounds = f" in {counted(len(report.rounds), 'round')}" * bool(report.rounds)
        found = f"{counted(report.proposed, 'pattern')}{rounds}, {report.kept:,} kept"
        print(f"{report.scenario}: {found}. Stopped because {report.stopped}.", flush=True)
        for note in report.notes:
            print(f"  {note}", flush=True)
        for seed in report.unmatched_seeds:
            say(f"  This seed matched nothing: {seed}")


def _option(setting: str) -> tuple[str, float]:
    name, _, value = setting.partition("=")
    try:
        return name.strip().replace("-", "_"), float(value)
    except ValueError:
        raise SeedbedError(f"Cannot read --set {setting}. Write a name and a number: NAME=0.5") from None
