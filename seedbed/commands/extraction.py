"""Commands that write a base, apply one, and bring one in."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.wording import counted
from seedbed.commands.facts_output import (
    Distinct,
    Format,
    MinConfidence,
    Output,
    Statuses,
    Unreviewed,
    check_printable,
    print_facts,
)
from seedbed.commands.options import Cluster, Folder, IdColumn, Model, Paths, Reviewer, TextColumn
from seedbed.commands.printing import finish, say
from seedbed.commands.progress import showing_progress, working_in

app = Typer()
BaseFile = Annotated[Path, Argument(metavar="BASE.json")]
NoFolder = Annotated[Path | None, Option("--workspace", "-w", hidden=True)]
"""Scripts may pass -w to every command."""


@app.command()
def export(
    base: BaseFile,
    unreviewed: Unreviewed = False,
    format: Annotated[
        str | None, Option(metavar="json|csv|xlsx|html", help="By default what the file's name implies.")
    ] = None,
    workspace: Folder = None,
) -> None:
    """Write the seeds and the accepted patterns as a pattern base.

    A name that ends in .csv, .xlsx or .html gives a table of them for a colleague to sign off.
    """
    from seedbed.workspace.signing import TABLE_FORMATS

    with working_in(workspace) as opened:
        if format == "json" or (format is None and base.suffix.lower()[1:] not in TABLE_FORMATS):
            written = len(opened.export(base, unreviewed=unreviewed).rules)
        else:
            written = opened.export_table(base, format, unreviewed=unreviewed)
    print(f"Wrote {counted(written, 'pattern')} to {base}.")


@app.command()
def extract(
    base: BaseFile,
    paths: Paths,
    format: Format = None,
    output: Output = None,
    status: Statuses = None,
    distinct: Distinct = False,
    min_confidence: MinConfidence = 0,
    model: Model = None,
    cluster: Cluster = None,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
    workspace: NoFolder = None,
) -> None:
    """Extract facts from any text with a pattern base. It needs no workspace."""
    from seedbed import extracting

    check_printable(format, output)
    with showing_progress() as progress:
        found = extracting.extract(
            base,
            *paths,
            status=status,
            min_confidence=min_confidence,
            model=model,
            cluster=cluster,
            text_column=text_column,
            id_column=id_column,
            progress=progress,
        )
        if output:
            say(f"Wrote {counted(found.write(output, format, distinct=distinct), 'fact')} to {output}.")
        else:
            print_facts(found.distinct() if distinct else found, format, found.documents)
    finish(found.notices)


@app.command()
def facts(
    unreviewed: Unreviewed = False,
    format: Format = None,
    output: Output = None,
    status: Statuses = None,
    distinct: Distinct = False,
    workspace: Folder = None,
) -> None:
    """List the facts in the workspace's own documents, without parsing them again."""
    check_printable(format, output)
    with working_in(workspace) as opened:
        found = (opened.distinct_facts if distinct else opened.facts)(unreviewed=unreviewed, status=status)
        if output:
            opened.export_facts(found, output, format)
    if output:
        say(f"Wrote {counted(len(found), 'fact')} to {output}.")
    else:
        print_facts(found, format)


@app.command()
def wrong(
    ids: Annotated[list[str], Argument(metavar="FACT_ID...", help="As `facts` or `extract` lists them.")],
    role: Annotated[str | None, Option(metavar="NAME", help="Only this role's filler is wrong.")] = None,
    reviewer: Reviewer = None,
    workspace: Folder = None,
) -> None:
    """Mark facts wrong, so that the next base leaves them out."""
    with working_in(workspace, reviewer) as opened:
        found = opened.find_facts(ids)
        opened.mark_fact(*found, role=role)
    print(f"Marked {counted(len(found), 'fact')} wrong. Export the base again to leave them out.")


@app.command("import")
def import_base(
    base: BaseFile,
    scenario: Annotated[str | None, Option(metavar="NAME", help="Only this one of the base's.")] = None,
    into: Annotated[str | None, Option(metavar="NAME", help="The scenario here that it joins.")] = None,
    role: Annotated[
        list[str] | None, Option(metavar="OLD=NEW", help="What a role is here. OLD= drops it.")
    ] = None,
    workspace: Folder = None,
) -> None:
    """Bring a base's patterns into this workspace, to be validated on its corpus."""
    for entry in role or ():
        if "=" not in entry:
            raise SeedbedError(
                f"Cannot read --role {entry}. Write the base's role and this one's: Person=Leader."
            )
    roles = {old.strip(): new.strip() for old, _, new in (entry.partition("=") for entry in role or ())}
    with working_in(workspace) as opened:
        imported = opened.import_base(base, scenario=scenario, into=into, roles=roles)
    for each in imported.scenarios:
        print(f"Imported {counted(each.cards, 'pattern')} into {each.scenario}.")
        if each.unmatched:
            print(f"  {each.unmatched:,} of them match nothing here, so the queue passes over them.")
        for old, new in each.roles.items():
            if new != old:
                print(
                    f"  {old} is now {new}." if new else f"  {old} has no role here. Give it one with --role."
                )
        if each.dropped:
            print(f"  {counted(each.dropped, 'pattern')} had no other role, and stayed out.")
    print("Review them with `seedbed review` or `seedbed queue`.")
    finish(imported.notices)
