import csv
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect


def test_an_empty_workspace_leads_every_page_to_the_demo(serve, visit):
    tab = visit(serve(), "review")
    tab.get_by_role("link", name="Add documents").click()
    tab.click("Load the demo")
    tab.sees("Patterns are waiting")
    expect(tab.locator(".tile h3")).to_have_text(["succession", "acquisition", "security"])


def test_documents_are_marked_and_removed_and_patterns_judged_at_once(demo, serve, visit):
    server = serve()
    tab = visit(server)
    tab.enter("Find by name", "news-005")
    expect(tab.locator(".document mark").first).to_contain_text("Tessaly Systems")
    tab.locator(".question", has_text="succession").get_by_role("button", name="Yes").click()
    expect(tab.locator(".question [aria-pressed=true]").first).to_have_text("Yes")
    assert {d.id: d.marked for d in demo.documents() if d.marked} == {"news-005": {"succession": True}}
    tab.click("Remove")
    tab.click("Remove this document")
    tab.sees("Removed news-005.")
    assert "news-005" not in [listing.id for listing in demo.documents()]

    tab.go("Patterns")
    table = tab.get_by_test_id("stDataFrame")
    for row, text in ((1, "1 chosen"), (2, "2 chosen")):
        table.click(position={"x": 17, "y": 17 + 35 * row})
        tab.sees(text)
    tab.click("Reject chosen")
    tab.sees("Rejected 2 patterns.")
    assert [entry.kind for entry in demo.verdicts()] == ["reject", "reject"]
    tab.click("Undo")
    tab.sees("Taken back.")
    assert not demo.verdicts()


def test_seeds_are_edited_beside_the_command_line_and_a_run_is_cancelled(demo, serve, visit, write):
    tab = visit(serve(), "seeds")
    tab.locator("ul.keywords").get_by_role("button", name="resign").click()
    tab.locator(".meanings").get_by_role("button", name="vacate").first.click()
    expect(tab.locator("ul.keywords")).to_contain_text("vacate")
    tab.locator("li", has_text="Post").get_by_role("button", name="Change").click()
    with tab.expect_response("**/upload_file/**"):
        tab.get_by_test_id("stForm").locator("input[type=file]").set_input_files(
            write("jobs.txt", "president")
        )
    tab.enter("Name of the role", "Job")
    tab.sees("a term from the list “jobs”")
    expect(tab.locator("ul.examples")).to_contain_text("president Job")

    path = demo.seed_file().path
    path.write_text(path.read_text(encoding="utf-8").replace('"appoint"', '"promote"'), encoding="utf-8")
    tab.get_by_role("textbox", name="Add keywords").fill("quit")
    tab.keyboard.press("Enter")
    tab.sees("your change was not saved")
    expect(tab.locator("ul.keywords")).to_contain_text("promote")
    assert "quit" not in path.read_text(encoding="utf-8")
    tab.get_by_text("Suggest more keywords").click()
    tab.get_by_test_id("stExpander").get_by_role("button", name="Add", exact=True).first.click()
    expect(tab.locator("ul.keywords li")).to_have_count(4)

    tab.go("Learn")
    tab.get_by_label("Least support").fill("9999")
    tab.keyboard.press("Enter")
    expect(tab.locator("table", has_text="With these filters").locator("td b")).to_have_text(["0"] * 3)
    tab.click("Apply")
    expect(tab.button("Apply")).to_be_disabled()
    assert not demo.queue()
    tab.click("Learn again")
    tab.button("Cancel").click()
    tab.sees("Cancelled.")
    assert len(demo.runs()) == 1


def test_facts_are_marked_checked_and_downloaded(demo, serve, visit):
    before = len(demo.facts())
    tab = visit(serve(), "results")
    tab.click("Mark wrong")
    tab.sees("Marked wrong.")
    assert len(demo.facts()) == before - 1

    tab.get_by_role("tab", name="Precision").click()
    tab.click("Draw 50 facts")
    for done, key in enumerate("aaax"):
        tab.sees(f"{done} of 50")
        tab.settle()
        tab.keyboard.press(key)
    expect(tab.locator(".figures")).to_contain_text("75%")
    expect(tab.locator(".figures")).to_contain_text("30% to 95%")

    tab.get_by_role("tab", name="Coverage").click()
    tab.sees("of the documents are covered")
    tab.get_by_role("tab", name="Download").click()
    tab.get_by_role("combobox", name="Format").click()
    tab.get_by_role("option", name="CSV").click()
    download = tab.download("Download the facts")
    with download.path().open(encoding="utf-8-sig", newline="") as file:
        assert len(list(csv.DictReader(file))) == len(demo.facts())
    with pytest.raises(HTTPError, match="403"):
        urlopen(download.url)
