"""From an empty folder to a downloaded base, on text that Streamlit would love to read as Markdown."""

import json

from playwright.sync_api import expect

from seedbed import Workspace, extract
from seedbed.seeds import DEMO_CORPUS, DEMO_UNSEEN

ODD = "$5 and $6 <b>x</b> :red[x] -> *y*"
IMAGE = "![](/x.png)"
SCENARIO = "jobs :red[$a$]"


def test_from_an_empty_workspace_to_a_downloaded_base(serve, visit, write, tmp_path):
    news = DEMO_CORPUS.read_text(encoding="utf-8").splitlines()[:120]
    odd = json.dumps(
        {"id": ":red[odd]", "text": f"Acme Corp. appointed Jane Roe as president for {ODD}. {IMAGE}"}
    )
    files = [write("news.jsonl", "\n".join([odd, *news])), write("_broken_.pdf", "not a PDF")]
    tab = visit(serve())

    tab.sees("Welcome to Seedbed")
    tab.locator("input[type=file]").set_input_files(files)
    expect(tab.get_by_text("_broken_.pdf")).to_be_visible()
    tab.click("Add these files")
    tab.sees("Added 121 documents.")
    expect(tab.locator(".notice.warning")).to_contain_text("_broken_.pdf: ")
    expect(tab.locator(".document")).to_contain_text(f"{ODD}. {IMAGE}")

    tab.go("Explore")
    tab.enter("Search", "appoint")
    expect(tab.locator(".sentence").first).to_contain_text(ODD)
    tab.locator("li", has_text="Tessaly Systems has").get_by_role("button", name="Use as seed").click()
    tab.enter("Scenario", SCENARIO)
    for role, words in {"Company": ("Tessaly", "Systems"), "Person": ("Kenji", "Morita")}.items():
        tab.enter("New role", role)
        tab.sees(f"last word of the {role}")
        for word in words:
            tab.locator("button.word", has_text=word).click()
            expect(tab.locator("mark button.word", has_text=word)).to_be_visible()
    tab.click("Add 1 seed")
    tab.sees(f"Added 1 seed to {SCENARIO}.")

    tab.go("Seeds")
    tab.enter("Add keywords", "resign, zzyzx")
    expect(tab.locator("ul.keywords li", has_text="zzyzx")).to_contain_text("no match")
    workspace = Workspace(tmp_path / "seedbed-workspace")
    assert "[Tessaly Systems](Company) has appointed [Kenji Morita](Person)" in workspace.seed_file().text

    tab.go("Learn")
    tab.click("Start learning")
    tab.button("Cancel").wait_for()
    tab.reload()
    tab.sees("This seed matched nothing: zzyzx")
    expect(tab.locator("table").first).to_contain_text(SCENARIO)
    tab.get_by_role("link", name="Review patterns").click()
    expect(tab.card).to_contain_text(SCENARIO)
    tab.keyboard.press("a")
    tab.sees("1 judged")

    tab.go("Patterns")
    tab.sees("accepted it")
    tab.go("Results")
    tab.enter("Find", "jane roe")
    expect(tab.locator(".evidence").first).to_contain_text(ODD)
    tab.get_by_role("tab", name="Download").click()
    tab.download("Download the base").save_as(tmp_path / "base.json")

    assert {fact.scenario for fact in extract(tmp_path / "base.json", DEMO_UNSEEN)} == {SCENARIO}
    assert [entry.kind for entry in workspace.verdicts()] == ["accept"]
