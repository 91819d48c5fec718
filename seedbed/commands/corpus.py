"""Commands that put text in and look through it."""

from typing import Annotated, Any

from typer import Argument, Option, Typer

from seedbed.bootstrap.wording import counted
from seedbed.commands.options import Cluster, Folder, Format, IdColumn, Listing, Model, Paths, TextColumn
from seedbed.commands.printing import finish, highlighted, print_lines, print_listing, say
from seedbed.commands.progress import showing_progress, working_in

app = Typer()
ROWS_IN_A_TABLE = 50


@app.command()
def add(
    paths: Paths,
    model: Model = None,
    cluster: Cluster = None,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
    workspace: Folder = None,
) -> None:
    """Add files or folders to the workspace, and parse what is new."""
    with working_in(workspace) as opened:
        intake = opened.add(
            *paths, model=model, cluster=cluster, text_column=text_column, id_column=id_column
        )
    others = {"updated": intake.updated, "there already": intake.unchanged}
    parts = (f"; {len(found):,} {state}" for state, found in others.items() if found)
    print(f"Added {counted(len(intake.added), 'document')}{''.join(parts)}.", flush=True)
    finish(intake.notices)


@app.command()
def remove(ids: Annotated[list[str], Argument(metavar="ID...")], workspace: Folder = None) -> None:
    """Take documents out of the workspace. Verdicts stay."""
    with working_in(workspace) as opened:
        opened.remove(*ids)
    print(f"Removed {counted(len(set(ids)), 'document')}.")


@app.command()
def text(
    paths: Paths, format: Format = Listing.TABLE, text_column: TextColumn = None, id_column: IdColumn = None
) -> None:
    """Print a file's text as Seedbed reads it, which is what offsets index."""
    from seedbed.bootstrap.corpus.intake import gather_documents, take_in

    with showing_progress() as progress:
        intake = take_in(
            gather_documents(paths, text_column=text_column, id_column=id_column, progress=progress)
        )
    if format is Listing.JSONL:
        print_lines({"id": document.id, "text": document.text} for document in intake.added)
    else:
        for document in intake.added:
            print(f"==> {document.id} <==\n" * (len(intake.added) > 1) + document.text)
    finish(intake.notices)


@app.command()
def search(
    query: Annotated[str, Argument(help="A word, a pattern or an example sentence.")],
    limit: Annotated[
        int | None, Option(min=1, help=f"By default {ROWS_IN_A_TABLE} in a table, or all.")
    ] = None,
    format: Format = Listing.TABLE,
    workspace: Folder = None,
) -> None:
    """Find a word, a pattern or an example sentence in the corpus."""
    with working_in(workspace) as opened:
        found = opened.search(query, limit=limit or (ROWS_IN_A_TABLE if format is Listing.TABLE else None))
    columns = {"Document": lambda hit: hit.document.id, "Sentence": highlighted}
    print_listing(found.hits, format, lambda hit: hit.as_json(), columns)
    more = f" The first {len(found.hits):,} are shown; --limit shows more." * (len(found.hits) < found.total)
    say(f"{counted(found.total, 'match')} of {found.pattern}.{more}")


@app.command()
def documents(format: Format = Listing.TABLE, workspace: Folder = None) -> None:
    """List the documents, with their relevance to each scenario."""
    with working_in(workspace) as opened:
        listed = opened.documents()
    unranked: dict[str | None, float | None] = {None: None}
    rows: list[dict[str, Any]] = [
        {"doc": document.id, "scenario": scenario, "relevance": relevance}
        for document in listed
        for scenario, relevance in (document.relevance or unranked).items()
    ]
    rows.sort(key=lambda row: (row["scenario"] or "", -(row["relevance"] or 0)))
    columns = {
        "Document": lambda row: row["doc"],
        "Scenario": lambda row: row["scenario"],
        "Relevance": lambda row: row["scenario"] and f"{row['relevance']:.2f}",
    }
    print_listing(rows, format, dict, columns)
