"""Remakes docs/images/review-card.png from the demo: python benchmarks/review_card.py"""

from pathlib import Path
from tempfile import TemporaryDirectory

from served import IDLE, served

from seedbed import Workspace
from seedbed.bootstrap.patterns.english import is_verb

IMAGE = Path(__file__).parents[1] / "docs" / "images" / "review-card.png"


def main() -> None:
    with TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder, "demo"))
        workspace.start_demo()
        cards = [card for card in workspace.queue(30) if is_verb(card.pattern.root)]
        card = max(
            cards, key=lambda card: (len(card.examples), len(card.pattern.roles), card.rule.confidence)
        )
        with served(workspace.folder, scale=2) as (page, address):
            page.goto(address.replace("/?", f"/review?card={card.id}&"))
            page.wait_for_selector(f"{IDLE} [data-card]")
            page.evaluate("document.fonts.ready")
            box = page.locator("[data-card]").bounding_box()
            page.screenshot(
                path=IMAGE, clip={"x": 0, "y": 0, "width": 1280, "height": box["y"] + box["height"] + 44}
            )


if __name__ == "__main__":
    main()
