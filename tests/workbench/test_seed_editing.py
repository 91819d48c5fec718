import shutil

import pytest

from seedbed import SeedbedError, Workspace
from seedbed.bootstrap.patterns.examples import Marked, read_example
from seedbed.bootstrap.scenarios.seed_draft import SeedDraft, marked_example
from seedbed.bootstrap.scenarios.seed_file import parse_seeds
from seedbed.seeds import DEMO_SEEDS


def test_an_edit_goes_to_the_file_that_the_command_line_reads_and_keeps_its_comments(clinic, tmp_path):
    with clinic.editing_seeds() as draft:
        draft.add("care", "keywords", "nurse", "vet", "zzyzx")
        draft.add("care", "pairs", ["dog", "vet"])
        draft.remove("care", "examples", 0)

    file = clinic.seed_file()
    assert file.path == (tmp_path / "seeds.toml").resolve()
    assert file.text.startswith("# The clinic's own comment.")
    assert clinic.seed_counts(file, "care", "keywords") == [("vet", 4), ("nurse", 2), ("zzyzx", 0)]
    assert clinic.seed_counts(file, "care", "pairs") == [(["dog", "vet"], 2)]
    assert clinic.seed_counts(file, "care", "patterns") == [("treat(obj: Patient)", 6)]
    assert clinic.seed_reach(file, "care") == 8
    assert clinic.next_step() == "learn"


def test_a_change_made_elsewhere_is_never_overwritten(clinic):
    seen = clinic.seed_file()
    seen.path.write_text(theirs := seen.text.replace('"vet"', '"cat"'))

    with pytest.raises(SeedbedError, match="changed elsewhere"), clinic.editing_seeds(seen) as draft:
        draft.add("care", "keywords", "dog")

    assert seen.path.read_text() == theirs
    clinic.learn_from_seed_file(method="exdisco")
    assert clinic.seeds().scenarios["care"].keywords == ("cat",)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [("Patient = []", "Patient = ['nosuch']", "no class"), ("carers", "../x", "outside")],
)
def test_a_bad_edit_changes_nothing(clinic, old, new, fault):
    seen = clinic.seed_file()
    with pytest.raises(SeedbedError, match=fault):
        clinic.write_seed_file(seen, seen.text.replace(old, new))
    assert clinic.seed_file() == seen


def test_verdicts_follow_a_renamed_role(clinic, treated):
    clinic.accept(treated.id)
    with clinic.editing_seeds() as draft:
        draft.rename_role("care", "Patient", "Case")

    assert list(clinic.seeds().scenarios["care"].roles) == ["Case", "Carer"]
    assert str(clinic.pattern_of(treated.id)) == "treat(obj: Case)"


def test_seeds_whose_file_is_gone_move_into_the_workspace_with_their_lists(clinic, tmp_path):
    lists = clinic.term_lists()
    for name in ("seeds.toml", "carers.txt"):
        (tmp_path / name).unlink()
    (clinic.folder / "seeds.toml").write_text("# someone else's")

    entry = clinic.add_term_list("pets.csv", "Patient\ncafé cat\n".encode("utf-16"), "Patient")
    with clinic.editing_seeds() as draft:
        draft.set_role("care", "Patient", [entry])

    assert (clinic.folder / "seeds.toml").read_text() == "# someone else's"
    clinic.learn(clinic.folder / "seeds-2.toml", method="exdisco")
    assert clinic.term_lists() == lists | {"pets": {"café cat": ""}}


def test_neither_the_bundled_seeds_nor_those_of_a_copied_workspace_are_changed(demo, tmp_path):
    bundled = DEMO_SEEDS.read_bytes()
    with demo.editing_seeds() as draft:
        draft.add("succession", "keywords", "quit")
    copy = Workspace(shutil.copytree(demo.folder, tmp_path / "copy"))
    with copy.editing_seeds() as draft:
        draft.remove_scenario("security")

    assert DEMO_SEEDS.read_bytes() == bundled
    assert "[security]" in demo.seed_file().text


@pytest.mark.parametrize(
    "toml",
    [
        '[a]\nkeywords = "x"\nexamples = "[It](Old) fell."\n[b]\nkeywords = ["y"]',
        '[a]\r\nkeywords = ["x"]\r\nexamples = ["[It](Old) fell."]\r\n'
        '[a.roles]\r\nOld = "ORG"\r\n[b]\r\nkeywords = ["y"]',
        'a.keywords = ["x"]\na.examples = ["[It](Old) fell."]\na.roles = ["Old"]\nb = { keywords = ["y"] }',
        '[a]\nkeywords = ["x"]\nexamples = ["[It](Old) fell."]\n[b]\nkeywords = ["y"]\n[a.roles]\nOld = []',
    ],
)
def test_a_draft_takes_any_way_of_writing_a_file(toml):
    draft = SeedDraft(toml)
    draft.add("a", "keywords", "z")
    draft.add("a", "examples", "[He](Other) rose.")
    draft.rename_role("a", "Old", "New one")
    draft.add("a", "pairs", ["p", "q"])
    draft.add("b", "patterns", "rise(subj: *)")
    draft.add("c d", "keywords", "w")

    found = parse_seeds(str(draft), "draft", None, None).scenarios
    assert (found["a"].keywords, found["a"].pairs) == (("x", "z"), (("p", "q"),))
    assert list(found["a"].roles) == ["New one", "Other"]
    assert (len(found["b"].patterns), found["c d"].keywords) == (1, ("w",))


def test_a_sentence_with_brackets_and_line_breaks_becomes_an_example():
    example = read_example(marked_example("[AP] Acme\nCorp. fell.", [Marked("Firm", 5, 15)]))
    assert example.source == "(AP) [Acme Corp.](Firm) fell."
