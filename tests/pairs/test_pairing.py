from seedbed.bootstrap.gates.pairs import pair_features
from seedbed.bootstrap.learners import pairing
from seedbed.bootstrap.learners.pairing import MOST_PARTNERS, Pairing
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.scenarios.seed_file import read_seeds


def pairing_of(workspace, path):
    [start] = workspace.starts(read_seeds(path, workspace.analyser().labels))
    return Pairing(start)


def test_a_long_list_gives_each_filler_few_partners(workspace_of, seeds):
    found = pairing_of(workspace_of("Zorvex caused " + "tremor, " * 25 + "and gout."), seeds())
    assert len(found) == MOST_PARTNERS


def test_a_large_corpus_is_sampled_but_keeps_its_seeds(reports, seeds, monkeypatch):
    whole = pairing_of(reports, seeds())
    monkeypatch.setattr(pairing, "MOST_INSTANCES", 4)
    sampled = pairing_of(reports, seeds())
    assert len(sampled) <= 4 + 3 < len(whole)
    assert {seed: len(rows) for seed, rows in sampled.seeds.items()} == {
        "Zorvex / rash": 2,
        "malcitrin / nausea": 1,
    }
    assert "sample" in sampled.notes[0]


def test_features_read_as_english_and_do_not_depend_on_the_pattern(reports, seeds):
    seeding = pairing_of(reports, seeds()).start.seeding

    def features(text, slots):
        return set(pair_features(seeding.matcher, seeding.matches(parse(text)), slots)[0])

    found = features("cause(subj: Drug, obj: Effect)", ("subj", "obj"))
    assert found == features('<Drug> "caused" <Effect>', ("1", "3"))
    assert found >= {
        "“cause” stands between the fillers",
        "the first filler comes before the second",
        "the link is: first filler ←subject “cause” object→ second filler",
    }
