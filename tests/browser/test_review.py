import json
import sys

import pytest
from playwright.sync_api import expect


def said(workspace):
    return [(entry.card, entry.kind) for entry in workspace.verdicts()]


def test_an_accepted_pattern_outlasts_the_server_and_is_exported(demo, serve, visit):
    server = serve()
    tab = visit(server, "review")
    accepted = tab.turn("a")
    server.process.kill()
    server.process.communicate()

    tab = visit(serve(), "results")
    tab.get_by_role("tab", name="Download").click()
    base = tab.download("Download the base").path().read_text(encoding="utf-8")

    assert json.dumps(str(demo.pattern_of(accepted)), ensure_ascii=False) in base
    assert demo.cards([accepted])[0].rule.standing == "accepted"


def test_review_by_keyboard_alone(demo, serve, visit):
    tab = visit(serve(), "review")
    first = demo.cards([tab.card.get_attribute("data-card")])[0]
    for key in ("2", "m", *"as is", "Enter"):  # A and S would judge, outside the comment
        tab.keyboard.press(key)
    tab.reload()
    expect(tab.get_by_label("Example 2 is wrong")).to_be_checked()
    assert tab.turn("a") == first.id
    [entry] = demo.verdicts()
    assert entry.comment == "as is"
    assert [mark.right for mark in entry.marks] == [n != 1 for n in range(len(first.examples))]

    skipped, rejected = tab.turn("s"), tab.turn("x")
    assert said(demo)[1:] == [(skipped, "skip"), (rejected, "reject")]
    tab.turn("u")
    expect(tab.card).to_have_attribute("data-card", rejected)
    assert said(demo)[1:] == [(skipped, "skip")]

    tab.keyboard.press("q")
    tab.sees("changed by you")
    tab.turn("a")
    edit = demo.verdicts()[-1]
    before, after = demo.pattern_of(rejected), demo.pattern_of(edit.card)
    assert edit.parent == rejected
    assert before.shape == after.shape and before.roles != after.roles

    for key in ("n", *"Extra", "Enter"):
        tab.keyboard.press(key)
    expect(tab.locator("h2 mark", has_text="Extra")).to_be_visible()
    tab.turn("a")
    assert "Extra" in demo.pattern_of(demo.verdicts()[-1].card).roles.values()
    assert "Extra" in demo.seed_file().text


def test_a_held_key_a_double_click_and_a_second_tab_judge_only_what_is_on_screen(demo, serve, visit):
    server = serve()
    tab, other = visit(server, "review"), visit(server, "review")
    first = tab.card.get_attribute("data-card")
    expect(other.card).to_have_attribute("data-card", first)

    tab.keyboard.down("a")
    expect(tab.card).not_to_have_attribute("data-card", first)
    tab.keyboard.down("a")  # a repeat
    tab.keyboard.up("a")
    second = tab.card.get_attribute("data-card")
    tab.button("Reject").dblclick(delay=200)
    expect(tab.card).not_to_have_attribute("data-card", second)
    third = tab.card.get_attribute("data-card")
    tab.evaluate(
        "for (const key of 'sxa') "
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}))"
    )
    expect(tab.card).not_to_have_attribute("data-card", third)
    other.turn("x")

    assert said(demo) == [(first, "accept"), (second, "reject"), (third, "skip"), (first, "reject")]


def test_learning_in_the_background_leaves_the_card_on_screen(demo, serve, visit):
    tab = visit(serve(), "review")
    for key in "ax" * 5:
        tab.turn(key)
    shown = tab.card.get_attribute("data-card")
    tab.go("Learn")
    tab.sees("Run 2")
    tab.go("Review")

    assert tab.turn("a") == shown
    assert len(demo.runs()) == 2


def test_an_edit_shows_what_it_gains_and_loses_before_it_is_saved(demo, serve, visit):
    [seed] = [card for card in demo.cards() if str(card.pattern) == "appoint(obj: Person)"]
    server = serve()
    tab = visit(server)
    tab.goto(f"{server.root}/review?card={seed.id}")
    tab.card.wait_for()
    tab.keyboard.press("e")
    tab.enter("Or edit the notation, and press Enter", "appoint(obj: Nobody)")
    tab.sees("There is no role named Nobody")
    tab.enter("Or edit the notation, and press Enter", "appoint|hire(obj: Person)")
    tab.sees("Loses 0 matches")
    expect(tab.locator(".effects")).to_contain_text("hired")
    tab.enter("But not…", "Kenji Morita")
    tab.sees("Loses 1 match")
    assert not demo.verdicts()

    tab.click("Keep changes")
    tab.sees("changed by you")
    tab.turn("a")
    assert str(demo.pattern_of(demo.verdicts()[0].card)) == 'appoint|hire(obj: Person except "kenji morita")'


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_colleagues_give_names_and_get_different_cards(demo, serve, visit):
    server = serve("--host", "127.0.0.2", "--port", "0")
    tabs = {name: visit(server, "review") for name in ("Ana <b>", "Bö")}
    for name, tab in tabs.items():
        tab.enter("Your name", name)
        tab.card.wait_for()
    tabs["Bö"].reload()

    cards = {name: tab.turn("a") for name, tab in tabs.items()}

    assert len(set(cards.values())) == 2
    assert {entry.reviewer: entry.card for entry in demo.verdicts()} == cards
