import json

import openpyxl
import pytest

from seedbed import SeedbedError, Verdict, Workspace

SEED, HIRE, FIRE, PROMOTE = (f"{verb}(obj: Person)" for verb in ("appoint", "hire", "fire", "promote"))


def exported(workspace, **options):
    return {str(rule.pattern) for rule in workspace.base(**options).rules}


def waiting(workspace):
    return [str(card.pattern) for card in workspace.queue()]


@pytest.fixture
def verdict_file(write):
    return lambda *said: write(
        "v.jsonl", "".join(json.dumps({"card": c, "verdict": v}) + "\n" for c, v in said)
    )


def test_verdicts_settle_the_queue_and_the_base(news, propose, run, verdict_file):
    hire, fire, promote = propose(HIRE, FIRE, PROMOTE)
    assert [card["id"] for card in run("queue", "--limit", 2, "--format", "jsonl").rows] == [hire, fire]
    done = run("judge", verdict_file((hire, "accept"), (fire, "reject")), "--reviewer", "bo")
    assert done.stdout == "Recorded 2 new verdicts.\n"
    assert [card.id for card in news.queue()] == [promote]
    assert exported(news) == {SEED, HIRE}
    assert exported(news, unreviewed=True) == {SEED, HIRE, PROMOTE}
    assert [entry.reviewer for entry in news.verdicts()] == ["bo", "bo"]


def test_a_rejected_pattern_or_seed_never_comes_back(news, propose):
    seed, fire = propose(SEED, FIRE)
    news.reject(seed)
    news.reject(fire)
    propose(SEED, FIRE, HIRE)
    assert waiting(news) == [HIRE]
    assert exported(news, unreviewed=True) == {HIRE}


def test_each_skip_sends_a_card_to_the_back(news, propose):
    hire, fire, _ = propose(HIRE, FIRE, PROMOTE)
    for card in (hire, fire, hire):
        news.judge([Verdict(card=card, verdict="skip")])
    assert waiting(news) == [PROMOTE, FIRE, HIRE]


def test_undo_takes_back_ones_own_verdicts_from_the_last(news, propose, run):
    hire, fire = propose(HIRE, FIRE)
    news.accept(hire)
    news.reject(hire)
    Workspace(news.folder, reviewer="bo").accept(fire)
    assert run("undo", "--reviewer", "ann").stdout == f"Took back: reject {hire}.\n"
    assert exported(news) == {SEED, HIRE, FIRE}
    assert news.undo().kind == "accept"
    assert news.undo() is None
    assert waiting(news) == [HIRE]


def test_the_last_word_holds_and_a_double_click_counts_once(news, propose):
    [hire] = propose(HIRE)
    news.accept(hire)
    news.accept(hire)
    Workspace(news.folder, reviewer="bo").reject(hire)
    news.accept(hire)
    assert [entry.kind for entry in news.verdicts()] == ["accept", "reject", "accept"]
    assert HIRE in exported(news)


def test_other_roles_replace_the_card_until_their_author_thinks_again(news, propose):
    [fire] = propose(FIRE)
    news.accept(fire, roles={"obj": "Leaver"})
    assert exported(news, unreviewed=True) == {SEED, "fire(obj: Leaver)"}
    news.reject(fire)
    assert exported(news, unreviewed=True) == {SEED}
    news.undo()
    Workspace(news.folder, reviewer="bo").reject(fire)  # who saw only the card as it was
    assert exported(news) == {SEED, "fire(obj: Leaver)"}


def test_an_edit_of_an_edit_keeps_its_origin(news, propose):
    [card] = propose(FIRE)
    for pattern in ("fire(subj: *, obj: Person)", "fire(subj?: *, obj: Person)"):
        news.judge([Verdict(card=card, verdict="accept", pattern=pattern)])
        card = news.verdicts()[-1].card
    assert exported(news) == {SEED, pattern}
    assert list(news.cards([card])[0].evidence.because) == ["appoint"]


def test_marks_reach_the_next_run(news, propose):
    [hire] = propose(HIRE)
    names = {hit.slots["obj"].text: name for name, hit in news.queue()[0].examples.items()}
    news.judge(
        [
            Verdict(card=hire, verdict="reject", examples={names["John Smith"]: False}),
            Verdict(card=hire, verdict="accept", examples={names["Linda Wilson"]: True}),
        ]
    )
    [start], corpus = news.starts(news.seeds()), news.corpus()
    marked = {(corpus.strings[corpus.word[m.fillers[0][1]]], m.right) for m in start.marks}
    assert marked == {("smith", False), ("wilson", True)}


def test_the_same_file_counts_once_even_after_other_verdicts(news, propose, run, verdict_file):
    hire, fire, promote = propose(HIRE, FIRE, PROMOTE)
    said = [(hire, "accept"), (fire, "skip"), (fire, "accept"), (fire, "reject")]
    assert news.judge(verdict_file(*said)) == 4
    news.reject(hire)
    assert "--again" in run("judge", verdict_file(*said), "--reviewer", "ann").stderr
    assert news.judge(verdict_file(*said, (promote, "accept"))) == 1
    assert exported(news) == {SEED, PROMOTE}
    run("judge", verdict_file(*said), "--reviewer", "ann", "--again")
    assert exported(news) == {SEED, PROMOTE, HIRE}


def test_what_was_undone_can_be_recorded_again(news, propose, verdict_file):
    hire, fire = propose(HIRE, FIRE)
    path = verdict_file((hire, "accept"), (fire, "accept"))
    news.judge(path)
    news.undo()
    assert news.judge(path) == 1
    assert exported(news) == {SEED, HIRE, FIRE}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(news, propose, tmp_path, encoding):
    [hire] = propose(HIRE)
    line = f'\r\n{{"card": "{hire.upper()}", "verdict": "Accept ", "comment": "née Roe", "roles": null}}\r\n'
    (tmp_path / "v.txt").write_bytes(line.encode(encoding))
    news.judge(tmp_path / "v.txt")
    assert [(entry.kind, entry.comment) for entry in news.verdicts()] == [("accept", "née Roe")]


@pytest.mark.parametrize("name", ["v.csv", "v.xlsx"])
def test_a_filled_in_table(news, propose, tmp_path, name):
    hire, fire = propose(HIRE, FIRE)
    rows = [
        ["Sign-off"],
        [],
        ["Card", "Pattern", "Verdict", "Reviewer"],
        [fire, FIRE],
        [hire, "x", "ACCEPT", "cy"],
    ]
    (tmp_path / "v.csv").write_text("\n".join(map(";".join, rows)))
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "v.xlsx")
    assert news.judge(tmp_path / name) == 1
    assert [(entry.card, entry.reviewer) for entry in news.verdicts()] == [(hire, "cy")]
    assert hire[0].isalpha()  # or a spreadsheet might take it for a number


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"card": "CARD", "verdict": "accept"', "Invalid JSON"),
        ("{“card”: “CARD”, “verdict”: “accept”}", "straight quotes"),
        ('{"card": "CARD", "verdict": "maybe"}', "verdict: Input should be 'accept'"),
        ('{"card": "CARD", "verdict": "accept", "exmaples": {}}', "Did you mean examples"),
        ('{"card": "gone", "verdict": "accept"}', "There is no card gone"),
        ('{"card": "CARD", "verdict": "accept", "examples": {"e1": true}}', "e1 is not an example"),
        ('{"card": "CARD", "verdict": "accept", "roles": {"obj": "Persn"}}', "Did you mean Person"),
        ('{"card": "CARD", "verdict": "accept", "roles": {"subj": "Company"}}', "has no slot subj"),
        ('{"card": "CARD", "verdict": "accept", "pattern": "hire(obj"}', "Cannot read the pattern"),
    ],
)
def test_a_bad_line_refuses_the_whole_file(news, propose, write, stored, line, cause):
    [hire] = propose(HIRE)
    good, before = '{"card": "CARD", "verdict": "reject"}', stored(news)
    with pytest.raises(SeedbedError, match=f"v.jsonl, line 3: .*{cause}.*Nothing was recorded"):
        news.judge(write("v.jsonl", f"{good}\n\n{line}\n{good}".replace("CARD", hire)))
    assert stored(news) == before
