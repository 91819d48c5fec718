"""Times the workbench in headless Chromium, on a copy of a workspace that has been learned.

    python benchmarks/workbench.py FOLDER [--cards 40] [--words attack,bomb]

Prints one JSON object. Times are in milliseconds, from a key or click until the answer is painted.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Page
from served import IDLE, served

from seedbed import Workspace

READY = {
    "Explore": "input[aria-label=Search]",
    "Seeds": "ul.seeds",
    "Learn": "table.plain",
    "Review": "[data-card]",
    "Patterns": ".aside",
    "Results": ".evidence",
    "Corpus": ".document",
}
"""What shows that each page has come."""
READING_MS = 1000
"""A reviewer's pause on each card. Real ones take several times as long."""
STOPWATCH = """(selector) => {
  window.stopwatch = new Promise((resolve) => {
    let start;
    const begin = (event) => (start ??= event.timeStamp);
    for (const kind of ["keydown", "click"]) addEventListener(kind, begin, { once: true, capture: true });
    const look = () => {
      if (start && document.querySelector(selector)) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    };
    look();
  });
}"""


def timed(page: Page, act: Callable[[], None], until: str) -> int:
    page.wait_for_selector(IDLE)
    page.evaluate(STOPWATCH, until)
    act()
    return round(page.evaluate("window.stopwatch"))


def open_page(page: Page, name: str) -> int:
    """Until all of it is there, and not just the first of it."""
    link = page.get_by_test_id("stHeader").get_by_role("link", name=name)
    return timed(page, link.click, f"{IDLE} {READY[name]}")


def next_cards(page: Page, count: int) -> list[int]:
    """Two cards in three are accepted. Learning goes on in the background, as it does by default."""
    times = []
    for number in range(count):
        page.wait_for_timeout(READING_MS)
        card, key = page.locator("[data-card]").get_attribute("data-card"), "aax"[number % 3]
        times.append(
            timed(page, lambda key=key: page.keyboard.press(key), f"[data-card]:not([data-card='{card}'])")
        )
    return times


def previews(page: Page, count: int) -> dict[str, list[int]]:
    """On each of the next cards, opens the editor and takes its first step."""
    times: dict[str, list[int]] = {"editor": [], "preview": []}
    for _ in range(count):
        card = page.locator("[data-card]").get_attribute("data-card")
        times["editor"].append(timed(page, lambda: page.keyboard.press("e"), ".steps"))
        if (steps := page.locator(".steps button")).count():
            times["preview"].append(timed(page, steps.first.click, ".effects"))
        timed(page, page.get_by_role("button", name="Cancel").click, "[data-card]")
        timed(page, lambda: page.keyboard.press("s"), f"[data-card]:not([data-card='{card}'])")
    return times


def searches(page: Page, words: list[str]) -> list[int]:
    times = []
    for word in words:
        page.get_by_role("textbox", name="Search").fill(word)
        times.append(
            timed(page, lambda: page.keyboard.press("Enter"), f".panel[data-subject={json.dumps(word)}]")
        )
    return times


def spread(times: list[int]) -> dict[str, float]:
    return {"median": median(times), "slowest": max(times), "count": len(times)} if times else {}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--cards", type=int, default=40)
    parser.add_argument("--words", help="To search for. By default the seeds' keywords.")
    given = parser.parse_args()
    workspace = Workspace(given.workspace)
    keywords = [word for scenario in workspace.scenarios().values() for word in scenario.keywords]
    words = [
        w for w in (given.words.split(",") if given.words else keywords) if workspace.search(w, limit=1).total
    ]

    with served(workspace.folder) as (page, address):
        start = perf_counter()
        page.goto(address)
        page.wait_for_selector(f"{IDLE} {READY['Corpus']}")
        found: dict[str, object] = {"first_visit": round(1000 * (perf_counter() - start))}
        found["pages"] = {name: open_page(page, name) for name in READY}
        open_page(page, "Explore")
        found["search"] = spread(searches(page, list(dict.fromkeys(words))[:8]))
        open_page(page, "Review")
        found |= {name: spread(times) for name, times in previews(page, 5).items()}
        found["next_card"] = spread(next_cards(page, given.cards))
        found["pages_after_review"] = {name: open_page(page, name) for name in READY}
    print(json.dumps(found))


if __name__ == "__main__":
    main()
