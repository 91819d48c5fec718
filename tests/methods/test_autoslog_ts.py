import pytest

from seedbed import SeedbedError


def verbs(workspace):
    return {card.pattern.root.terms[0].text for card in workspace.queue(50) if card.evidence.kept}


def marks(workspace, scenario="fire"):
    return {each.id: each.marked[scenario] for each in workspace.documents() if scenario in each.marked}


def test_a_marked_folder_is_enough_with_no_seed_file(news, run):
    assert "6 documents relevant, and 6 not" in run("mark", "fire", "--folder", "fires", "--rest")
    run("learn", "--method", "autoslog-ts")
    assert verbs(news) == {"destroy"}
    assert {card.evidence.support for card in news.queue()} == {6}


def test_with_no_marks_the_seeds_decide_and_marks_overrule_them(news, write):
    seeds = write("seeds.toml", '[fire]\nkeywords = ["team"]')
    news.learn(seeds, method="autoslog-ts")
    assert "win" in verbs(news) and "destroy" not in verbs(news)
    news.mark("fire", column="urgent")
    news.learn(seeds, method="autoslog-ts")
    assert verbs(news) == {"destroy"}


def test_a_small_relevant_group_still_has_its_patterns(news):
    news.mark("fire", ids=["fires0", "fires1"])
    news.learn(method="autoslog-ts")
    assert "destroy" in verbs(news)


def test_it_says_that_it_needs_two_groups(news):
    news.mark("fire", folder="news")
    with pytest.raises(SeedbedError, match="needs both relevant documents and others"):
        news.learn(method="autoslog-ts")


def test_every_way_of_choosing_marks_the_same_documents(news, sorted_once):
    expected = {f"{kind}{n}": kind == "fires" for kind in ("fires", "sport") for n in range(6)}
    for way in (
        {"folder": sorted_once / "news" / "fires", "rest": True},
        {"folder": "news/sport/", "relevant": False, "rest": True},
        {"column": "desk", "value": " FIRES", "rest": True},
        {"column": "urgent"},
    ):
        assert news.mark("fire", **way) == (6, 6, 0)
        assert marks(news) == expected
        assert news.mark("fire", None, folder="news") == (0, 0, 12)
        assert marks(news) == {}


@pytest.mark.parametrize(
    ("way", "message"),
    [
        ({}, "one way"),
        ({"folder": "fires", "column": "desk"}, "one way"),
        ({"folder": "fire"}, "Did you mean fires"),
        ({"column": "dsk"}, "Did you mean Desk"),
        ({"column": "desk"}, "more than yes and no: fires, sport"),
        ({"column": "desk", "value": "sports"}, "Did you mean sport"),
        ({"ids": ["fires0"], "value": "sport"}, "needs its column"),
        ({"ids": ["fires0", "nothing"]}, "no document nothing"),
    ],
)
def test_a_bad_choice_is_explained_and_changes_nothing(news, way, message):
    with pytest.raises(SeedbedError, match=message):
        news.mark("fire", **way)
    assert news.seeds() is None


def test_a_mistyped_scenario_is_caught(news):
    news.mark("wildfire", folder="fires")
    with pytest.raises(SeedbedError, match="Did you mean wildfire"):
        news.mark("wildfires", folder="sport")
