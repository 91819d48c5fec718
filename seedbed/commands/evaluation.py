"""Commands that measure a base against known answers."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from seedbed.bootstrap.wording import counted
from seedbed.commands.extraction import BaseFile, NoFolder
from seedbed.commands.facts_output import MinConfidence, Statuses
from seedbed.commands.options import Folder, Format, IdColumn, Listing, Model, Paths, TextColumn
from seedbed.commands.printing import finish, print_lines, print_table, say
from seedbed.commands.progress import showing_progress, working_in

if TYPE_CHECKING:
    from seedbed.bootstrap.extraction.evaluation.report import Counts, Evaluation

app = Typer()


@app.command()
def evaluate(
    base: BaseFile,
    paths: Paths,
    gold: Annotated[Path, Option(metavar="FILE", help="The known answers, as JSON Lines.")],
    at_least: Annotated[
        float | None,
        Option(min=0, max=100, metavar="F1", help="Fail if the mean F1 is below this: 80, or 0.8."),
    ] = None,
    match: Annotated[
        str, Option(metavar="head|exact", help="Compare head words, or whole phrases.")
    ] = "head",
    limit: Annotated[int, Option(min=0, metavar="N", help="The most rows of each list in the table.")] = 10,
    format: Format = Listing.TABLE,
    status: Statuses = None,
    min_confidence: MinConfidence = 0,
    model: Model = None,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
    workspace: NoFolder = None,
) -> None:
    """Score a base against known answers, and list its misses, false hits and costliest patterns."""
    from seedbed import evaluating

    with showing_progress() as progress:
        result = evaluating.evaluate(
            base,
            *paths,
            gold=gold,
            match=match,
            status=status,
            min_confidence=min_confidence,
            model=model,
            text_column=text_column,
            id_column=id_column,
            progress=progress,
        )
    if format is Listing.JSONL:
        print_lines([result.as_json()])
    else:
        _print_figures(result)
        _print_errors(result, limit)
    falls_short = at_least is not None and not result.reaches(at_least)
    if falls_short:
        say(f"The mean F1 is {result.f1}%, which is below --at-least {at_least:g}.")
    finish(result.notices)
    if falls_short:
        raise Exit(1)


@app.command()
def gold(file: Annotated[Path, Argument(metavar="GOLD.jsonl")], workspace: Folder = None) -> None:
    """Write the judged examples as a gold file for `evaluate`."""
    with working_in(workspace) as opened:
        written = opened.export_gold(file)
    print(f"Wrote the judged examples of {counted(written, 'document')} to {file}.")


def _print_figures(result: Evaluation) -> None:
    def row(name: str, counts: Counts) -> list[object]:
        shares = f"{counts.right:,} of {counts.extracted:,}", f"{counts.found:,} of {counts.answers:,}"
        return [name, *counts.figures.as_json().values(), *shares]

    rows = [
        *(row(name, counts) for name, counts in result.roles.items()),
        ["Mean of the roles", *result.mean.as_json().values(), "", ""],
        row("All fillers", result.all_fillers),
        row("Whole templates", result.all_templates),
    ]
    print_table([counted(result.documents, "document"), "Precision", "Recall", "F1", "Right", "Found"], rows)


def _print_errors(result: Evaluation, limit: int) -> None:
    lists: dict[str, tuple[list[str], list[list[object]]]] = {
        "Misses": (
            ["Document", "Role", "Answer"],
            [[miss.doc, miss.role, " / ".join(miss.names)] for miss in result.misses],
        ),
        "False hits": (
            ["Document", "Role", "Filler", "Sentence", "Pattern"],
            [[hit.doc, hit.role, hit.text, hit.sentence, hit.patterns[0]] for hit in result.false_hits],
        ),
        "Patterns that cost the most precision": (
            ["Card", "Pattern", "Right", "Wrong", "Precision without it"],
            [[*cost[:4], f"{cost.precision_gain:+.2f}"] for cost in result.costs],
        ),
    }
    for title, (header, rows) in lists.items():
        if rows[:limit]:
            print(f"\n{title}" + f" ({limit:,} of {len(rows):,})" * (len(rows) > limit))
            print_table(header, rows[:limit])
