"""Ready-made scenarios, and the demo's corpus."""

from pathlib import Path

FOLDER = Path(__file__).parent
DEMO_CORPUS = FOLDER / "demo" / "news.jsonl"
DEMO_SEEDS = FOLDER / "demo" / "seeds.toml"
DEMO_UNSEEN = FOLDER / "demo" / "unseen.jsonl"
