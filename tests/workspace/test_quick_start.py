"""Commands that an expert runs again and again load nothing slow."""

import json

SLOW = {"spacy", "sklearn", "nltk", "streamlit", "alembic"}


def loaded(cli, *words):
    lines = cli(*words, PYTHONPROFILEIMPORTTIME="1").stderr.splitlines()
    return {line.split("|")[-1].strip() for line in lines}


def test_help_loads_no_engine(cli):
    assert loaded(cli, "--help") & {*SLOW, "numpy", "sqlalchemy", "typer"} == {"typer"}


def test_queue_and_judge_load_no_parser_or_learner(cli, demo, write):
    verdicts = write("v.jsonl", json.dumps({"card": demo.queue(1)[0].id, "verdict": "accept"}))
    for words in (["queue"], ["judge", verdicts]):
        assert loaded(cli, *words) & {*SLOW, "sqlalchemy"} == {"sqlalchemy"}
    assert "scipy" not in loaded(cli, "judge", verdicts)
