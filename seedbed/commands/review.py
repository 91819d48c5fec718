"""Commands that show cards and record verdicts."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from seedbed.bootstrap.wording import counted
from seedbed.commands.options import Folder, Format, Listing, Reviewer, ScenarioName
from seedbed.commands.printing import highlighted, print_listing, say
from seedbed.commands.progress import working_in

if TYPE_CHECKING:
    from seedbed.workspace.cards import Card

app = Typer()


@app.command()
def queue(
    limit: Annotated[int, Option(min=1, help="How many cards.")] = 10,
    scenario: ScenarioName = None,
    format: Format = Listing.TABLE,
    workspace: Folder = None,
) -> None:
    """List the cards to review next, best first."""
    with working_in(workspace) as opened:
        cards = opened.queue(limit, scenario=scenario)
    columns = {
        "Card": lambda card: [card.id, card.rule.scenario, counted(card.matches, "match")],
        "Pattern and examples": _with_examples,
    }
    print_listing(cards, format, lambda card: card.as_json(), columns)
    if not cards:
        say("No card is waiting. `seedbed learn` may find more.")


@app.command()
def patterns(scenario: ScenarioName = None, format: Format = Listing.TABLE, workspace: Folder = None) -> None:
    """List the patterns of the latest run and all judged ones, with where each came from."""
    with working_in(workspace) as opened:
        cards = opened.cards(scenario=scenario)
    columns = {
        "Card": lambda card: card.id,
        "Scenario": lambda card: card.rule.scenario,
        "Pattern": lambda card: card.pattern,
        "Standing": lambda card: card.rule.standing,
        "Matches": lambda card: card.matches,
        "Round": lambda card: card.evidence and card.evidence.round,
        "Precision": lambda card: card.evidence and f"{card.evidence.precision:.2f}",
    }
    print_listing(cards, format, lambda card: card.as_json(), columns)


@app.command()
def judge(
    file: Annotated[Path, Argument(help="Verdicts: one JSON object a line, or a filled-in table.")],
    again: Annotated[
        bool, Option("--again", help="Let a file that was recorded before overrule what was said since.")
    ] = False,
    reviewer: Reviewer = None,
    workspace: Folder = None,
) -> None:
    """Record a file of verdicts: all of them, or none if a line is wrong."""
    with working_in(workspace, reviewer) as opened:
        recorded = opened.judge(file, again=again)
    print(f"Recorded {counted(recorded, 'new verdict')}.")
    if not recorded:
        say("A file counts once. If later verdicts changed some of its cards, --again changes them back.")


@app.command()
def undo(reviewer: Reviewer = None, workspace: Folder = None) -> None:
    """Take back your last verdict."""
    with working_in(workspace, reviewer) as opened:
        entry = opened.undo()
    print(f"Took back: {entry.kind} {entry.card}." if entry else "You have no verdict to take back.")


def _with_examples(card: Card) -> list[object]:
    return [card.english, card.pattern, *map(highlighted, card.examples.values()), ""]
