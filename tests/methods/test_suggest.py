import json

import pytest

from seedbed import SeedbedError


def words(found, group=None):
    return {each.word for each in found if group in (None, each.group)}


def test_before_any_seeds_it_sets_the_folders_apart(news):
    found = news.suggest()
    assert words(found, "fires") == {"blaze", "destroy"}
    assert words(found, "sport") == {"team", "win", "match"}
    # All 6 against none of 6, less Yates's correction.
    assert {each.score for each in found} == {round(12 * (36 - 6) ** 2 / 6**4, 1)}


def test_a_column_a_folder_and_marks_give_the_same_words(news, run):
    assert words(news.suggest(column="desk"), "fires") == {"blaze", "destroy"}
    assert words(news.suggest(column="desk", value="Fires")) == {"blaze", "destroy"}
    rows = run("suggest", "--folder", "fires", "--format", "jsonl")
    assert {(row["word"], row["kind"]) for row in rows} == {("blaze", "noun"), ("destroy", "verb")}
    assert all(example["doc"].startswith("fires") for row in rows for example in row["examples"])
    news.mark("fire", folder="fires")
    assert words(news.suggest(), "fire") == {"blaze", "destroy"}


def test_keywords_bring_their_wordnet_relatives_and_their_company(learned_demo):
    found = {each.word: each.because for each in learned_demo.suggest(["buy", "resign"], limit=40)[::-1]}
    assert found["purchase"] == "a synonym of buy"
    assert found["deal"] == "defined with buy"
    assert "keywords' documents" in found["agree"]
    assert not {"buy", "resign", "resignation"} & found.keys()


def test_a_keyword_that_the_corpus_lacks_leads_to_one_that_it_has(news):
    assert words(news.suggest("demolish")) == {"destroy"}


def test_a_suggested_sentence_works_as_a_seed(news, write):
    [seed] = [each.seed for each in news.suggest(folder="sport") if each.word == "win"]
    news.learn(write("seeds.toml", f"[sport]\nexamples = [{json.dumps(seed)}]"), method="autoslog-ts")
    assert {fact.document.id for fact in news.facts()} == {f"sport{n}" for n in range(6)}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"folder": "news"}, "one group"),
        ({"keywords": ["win"], "folder": "sport"}, "just one"),
        ({"keywords": ["win.v.99"]}, "win.v.01"),
        ({"scenario": "fire"}, "no scenario fire"),
        ({"value": "sport"}, "needs its column"),
    ],
)
def test_a_bad_request_is_explained(news, given, message):
    with pytest.raises(SeedbedError, match=message):
        news.suggest(**given)
