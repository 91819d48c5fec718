import re

import pytest

from seedbed import Workspace

KEYWORDS = '[jobs]\nkeywords = ["appoint"]\n'
BAD_SEEDS = {
    "": "has no scenario. Start with",
    '[jobs]\nkeywords = ["appoint"': "not valid TOML.*Check the quotes",
    "[jobs]\nkeywords = [“appoint”]": "line 2.*Use straight quotes",
    "[new jobs]": "line 1.*in quotes",
    f"```\n{KEYWORDS}```": "line 1.*Take out the lines",
    KEYWORDS + 'roles.Firm = ["file:lists\\companies.txt"]': "line 3.*with / between",
    "a = " + "[" * 5000: "too many brackets",
    'keywords = ["appoint"]': "line 1.*outside any scenario",
    '[[jobs]]\nkeywords = ["appoint"]': "line 1.*single brackets",
    KEYWORDS + '[roles]\nFirm = ["ORG"]': r"line 3.*\[news.roles\]",
    '[jobs]\nkeyword = ["appoint"]': "line 2.*Did you mean keywords",
    "[jobs]\nkeywords = [1]": "line 2.*texts in quotes",
    '[jobs]\nkeywords = ["appoint.v.99"]': "line 2.*Choose from",
    '[jobs]\npairs = ["Acme", "Roe"]': "line 2.*a list of pairs",
    '[jobs]\npairs = [["Acme", "Roe"]]\nroles = ["Firm"]': "line 2.*Add a second role",
    '[jobs]\nexamples = ["Acme hired [Roe (Person)."]': "line 2.*Mark each filler",
    '[jobs]\nroles = ["Person"]\nexamples = [\n"Acme hired [Roe](Persn).",\n]': "line 4.*Did you mean Person",
    '[jobs]\npatterns = ["hire(obj: Person"]': "line 2.*at its end",
    KEYWORDS + '[jobs.roles]\nFirm = ["ORGS"]': "line 4.*Did you mean ORG",
    KEYWORDS + '[jobs.roles]\nFirm = ["compny"]': "line 4.*WordNet has no class compny",
    KEYWORDS + '[jobs.roles]\nFirm = ["firms.txt"]': "line 4.*file:terms.txt",
    KEYWORDS + '[jobs.roles]\nFirm = ["file:firms.txt"]': "line 4.*firms.txt: no such file",
    '[jobs]\nkeywords = ["levitate"]': "no seed matches.*levitate",
    "[jobs]": r"\[jobs\]",
}
BAD_COMMANDS = {
    "add gone": "gone: no such file or folder",
    "add empty": "No text was found",
    "add blank.txt": "blank.txt: holds no text",
    "add note.txt gone": "gone: no such file or folder",
    "add note.txt --model ./empty": "not a spaCy model",
    "add note.txt -w note.txt": "Cannot make .*note.txt",
    "remove n1 n9": "no document n9",
    "text gone": "gone: no such file",
    "search hire(obj:": "Cannot read the pattern",
    "search hire(obj:persn)": "WordNet has no class",
    "search hire -w gone": "no workspace at .*gone.*seedbed add",
    "learn": "no seeds yet",
    "learn gone.toml": "gone.toml: no such file",
    "learn seeds.toml --method exdisko": "Did you mean exdisco",
    "learn seeds.toml --method exdisco --set speed=1": "no option speed",
    "queue": "Nothing has been learned",
    "patterns --scenario job": "no scenario job",
    "judge gone.jsonl": "gone.jsonl: no such file",
    "judge empty": "is a folder",
    "export base.json": "nothing to export",
    "extract gone.json note.txt": "gone.json: no such file",
    "extract seeds.toml note.txt": "not a pattern base",
}


@pytest.fixture
def refused(news, run, stored, tmp_path):
    """The message of a command that must fail, print no result and change nothing."""

    def message(*words):
        before = stored(news), sorted(tmp_path.iterdir())
        done = run(*words, fails=True)
        assert (stored(news), sorted(tmp_path.iterdir())) == before
        assert not done.stdout and done.stderr.startswith("Error: ") and "\n" not in done.stderr.strip()
        return done.stderr

    return message


@pytest.mark.parametrize(("toml", "cause"), BAD_SEEDS.items(), ids=BAD_SEEDS.values())
def test_a_bad_seed_file_is_named_with_the_place_and_the_fix(refused, write, toml, cause):
    assert re.search(f"bad.toml.*{cause}", refused("learn", write("bad.toml", toml), "--method", "exdisco"))


@pytest.mark.parametrize(("command", "cause"), BAD_COMMANDS.items(), ids=BAD_COMMANDS)
def test_a_bad_command_gets_one_message(refused, write, tmp_path, command, cause):
    (tmp_path / "empty").mkdir()
    write("blank.txt", " \n")
    write("note.txt", "Acme grew.")
    assert re.search(cause, refused(*command.split()))


def test_a_failed_first_add_makes_no_workspace(run, write, tmp_path):
    run("add", write("blank.txt", ""), fails=True)
    assert not (tmp_path / "seedbed-workspace").exists()


def test_learning_from_an_empty_corpus(run, write, tmp_path):
    Workspace(tmp_path / "seedbed-workspace").create()
    assert "has no documents" in run("learn", write("s.toml", KEYWORDS), fails=True).stderr


def test_export_replaces_no_other_kind_of_file(refused, propose, write):
    propose()
    notes = write("notes.json", "{}")
    assert "left alone" in refused("export", notes)
    assert notes.read_text() == "{}"


def test_a_damaged_database_is_left_alone(news, run):
    (news.folder / "seedbed.db").write_bytes(b"not a database" * 100)
    assert "not a database" in run("documents", fails=True).stderr
    assert (news.folder / "seedbed.db").read_bytes() == b"not a database" * 100
