"""The commands around a run: words to start from, documents to learn from, and filters on the result."""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option, Typer

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.wording import counted
from seedbed.commands.options import Folder, Format, Listing, Reviewer, ScenarioName
from seedbed.commands.printing import highlighted, print_listing, say
from seedbed.commands.progress import working_in

app = Typer()
InFolder = Annotated[str | None, Option("--folder", metavar="PATH", help="The documents from this folder.")]
Column = Annotated[str | None, Option(metavar="NAME", help="A column or key that sorts the documents.")]
Value = Annotated[str | None, Option(metavar="TEXT", help="The documents with this in the column.")]


@app.command()
def suggest(
    keywords: Annotated[list[str] | None, Argument(metavar="[KEYWORD]...", help="Words or senses.")] = None,
    scenario: ScenarioName = None,
    folder: InFolder = None,
    column: Column = None,
    value: Value = None,
    limit: Annotated[int, Option(min=1, help="Words for each group.")] = 20,
    format: Format = Listing.TABLE,
    workspace: Folder = None,
) -> None:
    """List words that go with keywords, or that set a group of documents apart."""
    with working_in(workspace) as opened:
        found = opened.suggest(
            keywords or (), scenario=scenario, folder=folder, column=column, value=value, limit=limit
        )
    columns = {
        "For": lambda each: each.group,
        "Word": lambda each: f"{each.word} ({each.kind})",
        "Documents": lambda each: each.documents,
        "Why": lambda each: each.because,
        "Example": lambda each: highlighted(each.examples[0]),
    }
    print_listing(found, format, lambda each: each.as_json(), columns)
    if not found:
        say("No word stands out. Try other keywords, or add more documents.")


@app.command()
def mark(
    scenario: Annotated[str, Argument(help="What the documents are about.")],
    ids: Annotated[list[str] | None, Argument(metavar="[ID]...", help="Single documents.")] = None,
    folder: InFolder = None,
    column: Column = None,
    value: Value = None,
    irrelevant: Annotated[bool, Option("--irrelevant", help="Mark them as not about it.")] = False,
    clear: Annotated[bool, Option("--clear", help="Take their marks back.")] = False,
    rest: Annotated[bool, Option("--rest", help="Give all other documents the opposite mark.")] = False,
    reviewer: Reviewer = None,
    workspace: Folder = None,
) -> None:
    """Mark documents as relevant to a scenario or not, by id, folder or column."""
    if clear and irrelevant:
        raise SeedbedError("Give either --clear or --irrelevant, not both.")
    relevant = None if clear else not irrelevant
    with working_in(workspace, reviewer) as opened:
        done = opened.mark(
            scenario, relevant, ids=ids or (), folder=folder, column=column, value=value, rest=rest
        )
        is_known = scenario in opened.scenarios()
    if clear:
        print(f"Cleared the marks of {counted(done.cleared, 'document')}.")
    else:
        print(
            f"{scenario}: marked {counted(done.relevant, 'document')} relevant, and {done.irrelevant:,} not."
        )
    if not is_known:
        say(f"The seeds have no scenario {scenario} yet. Add a line [{scenario}] to the seed file.")


@app.command("filter")
def filter_patterns(
    min_support: Annotated[float | None, Option(metavar="NUMBER", help="The least support.")] = None,
    min_precision: Annotated[
        float | None, Option(metavar="SHARE", help="The least precision, 0 to 1.")
    ] = None,
    scenario: ScenarioName = None,
    preview: Annotated[bool, Option("--preview", help="Only count what would be kept.")] = False,
    reset: Annotated[bool, Option("--reset", help="Go back to the run's own thresholds.")] = False,
    format: Format = Listing.TABLE,
    workspace: Folder = None,
) -> None:
    """Change which patterns of the latest run are queued and kept, without learning again."""
    with working_in(workspace) as opened:
        found = opened.filter(
            min_support=min_support,
            min_precision=min_precision,
            scenario=scenario,
            preview=preview,
            reset=reset,
        )
    columns = {
        "Scenario": lambda each: each.scenario,
        "Least support": lambda each: f"{each.min_support:g}",
        "Least precision": lambda each: f"{each.min_precision:g}",
        "Unreviewed": lambda each: each.proposed,
        "Kept": lambda each: each.kept,
    }
    print_listing(found, format, asdict, columns)
    if preview:
        say("Nothing was changed.")
