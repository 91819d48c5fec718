"""Commands that write a base and apply one."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from seedbed.commands.options import Cluster, Folder, Format, IdColumn, Listing, Model, Paths, TextColumn
from seedbed.commands.printing import counted, finish, print_listing
from seedbed.commands.progress import showing_progress, working_in

if TYPE_CHECKING:
    from seedbed.bootstrap.extraction.facts import Fact

app = Typer()
BaseFile = Annotated[Path, Argument(metavar="BASE.json")]


@app.command()
def export(
    base: BaseFile,
    unreviewed: Annotated[bool, Option("--unreviewed", help="Also those that the latest run kept.")] = False,
    workspace: Folder = None,
) -> None:
    """Write the seeds and the accepted patterns as a pattern base."""
    with working_in(workspace) as opened:
        written = opened.export(base, unreviewed=unreviewed)
    print(f"Wrote {counted(len(written.rules), 'pattern')} to {base}.")


@app.command()
def extract(
    base: BaseFile,
    paths: Paths,
    format: Format = Listing.TABLE,
    model: Model = None,
    cluster: Cluster = None,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
    workspace: Annotated[Path | None, Option("--workspace", "-w", hidden=True)] = None,
) -> None:
    """Extract facts from any text with a pattern base. It needs no workspace."""
    from seedbed import extracting

    with showing_progress() as progress:
        found = extracting.extract(
            base,
            *paths,
            model=model,
            cluster=cluster,
            text_column=text_column,
            id_column=id_column,
            progress=progress,
        )
        print_facts(found, format)
    finish(found.notices)


def print_facts(facts: Iterable["Fact"], format: Listing) -> None:
    columns = {
        "Document": lambda fact: fact.document.id,
        "Scenario": lambda fact: fact.scenario,
        "Fact": lambda fact: [f"{role}: {f.text}" for role, found in fact.roles.items() for f in found],
        "Rule": lambda fact: fact.hits[0].rule.pattern,
    }
    print_listing(facts, format, lambda fact: fact.as_json(), columns)
