"""The whole flow on the bundled corpus."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from seedbed.commands.facts_output import print_facts
from seedbed.commands.learning import print_run
from seedbed.commands.progress import working_in

app = Typer()


@app.command()
def demo(
    workspace: Annotated[Path, Option("--workspace", "-w", metavar="FOLDER")] = Path("seedbed-demo"),
) -> None:
    """Run the whole flow on a bundled corpus of invented news."""
    from seedbed.extracting import extract
    from seedbed.seeds import DEMO_UNSEEN

    base = workspace / "base.json"
    with working_in(workspace) as opened:
        run = opened.start_demo()
        opened.export(base, unreviewed=True)
        facts = list(extract(base, DEMO_UNSEEN, progress=opened.progress))
    print(f"Learned from {len(opened.documents())} invented news items:\n")
    print_run(run)
    print(f"\nFacts that {base} finds in other items, before any review:\n")
    print_facts(facts)
    print(f"\nTo review the patterns in a browser:\n\n  seedbed review -w {shlex.quote(str(workspace))}")
