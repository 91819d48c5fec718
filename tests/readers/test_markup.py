import pytest

STORY = [
    f"On day {day} the board of Acme met again, and it talked at length of a new chief." for day in range(20)
]


@pytest.mark.parametrize("length", [0, 20])
def test_a_page_gives_its_article_whole_and_no_menus(reading, length):
    story = "".join(f"<p>{sentence}</p>" for sentence in STORY[:length])
    page = f"""<html><head><title>Site</title><style>p {{}}</style></head><body>
        <nav>Sections</nav><div><a href="/">Home</a> <a href="/sport">Sport</a></div>
        <div class="cookie-banner">We use cookies.</div>
        <article><header><h1>New&nbsp;chief</h1></header>{story}
        <p>In <i>older</i> men, <a href="/w">warfarin</a><!-- x --> caused
           bleeding.</p><script>track()</script><p hidden>Unseen</p>
        <ul><li>One<li>Two</ul><table><tr><td>Left<td>Right</table><p>It ended.</p></article>
        <footer>All rights reserved.</footer></body></html>"""
    ending = ["In older men, warfarin caused bleeding.", "One", "Two", "Left", "Right", "It ended."]
    assert reading("a.html", page).paragraphs == ["New chief", *STORY[:length], *ending]


def test_sloppy_html_loses_nothing(reading):
    page = "<html><body>" + "<font>" * 5000 + "One<br><br>Two</body></html><p>Three"
    assert reading("a.htm", page).paragraphs == ["One", "Two", "Three"]


def test_markdown_gives_what_it_shows(reading):
    found = reading(
        "a.md",
        "---\r\ndate: 2020\r\n---\r\n# News\nIn *older* men, [warfarin](http://example.org) & `aspirin`\n"
        "caused **bleeding**.\n- One\n- Two\n\n| A | B |\n|---|---|\n| x | y |\n\n> Quoted <b>text</b>\n",
    )
    sentence = "In older men, warfarin & aspirin caused bleeding."
    assert found.paragraphs == ["News", sentence, "One", "Two", "A", "B", "x", "y", "Quoted text"]
    assert found.document.fields == {"date": "2020"}
