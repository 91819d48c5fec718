import pytest

SCAN = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q\n"
LEFT = ["The board of Acme met on", "Monday and, after a long", "debate, it chose to appoint"]
RIGHT = ["Jane Roe as its new chief", "executive with effect from", "the first day of next month."]


def lines(texts, x=72, y=700, size=10, step=12):
    return [f"BT /F {size} Tf {x} {y - step * at} Td ({text}) Tj ET\n" for at, text in enumerate(texts)]


def pdf(*pages):
    font = "<</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >> >>"
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type /Catalog /Pages 2 0 R>>", f"<</Type /Pages /Kids [{kids}] /Count {len(pages)}>>"]
    for content in map("".join, pages):
        page = f"/Parent 2 0 R /MediaBox [0 0 612 792] /Resources {font} /Contents {len(objects) + 2} 0 R"
        objects += [f"<</Type /Page {page}>>", f"<</Length {len(content)}>>\nstream\n{content}\nendstream"]
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer <</Root 1 0 R>>\n%%EOF"


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4, 5), (0, 3, 1, 4, 2, 5), (5, 4, 3, 2, 1, 0)])
def test_two_columns_are_read_in_turn_however_they_were_drawn(reading, order):
    drawn = lines(LEFT) + lines(RIGHT, x=220)
    title = lines(["A new chief for the old firm"], x=120, y=730, size=16)
    found = reading("a.pdf", pdf([drawn[index] for index in order] + title))
    assert found.paragraphs == ["A new chief for the old firm", " ".join(LEFT + RIGHT)]


def test_a_sentence_runs_past_headers_page_numbers_and_footnotes(reading):
    def page(number, texts):
        return lines([f"Acme Review {number}"], y=760) + lines(texts) + lines([f"Page {number} of 2"], y=40)

    found = reading("a.pdf", pdf(page(1, LEFT) + lines(["It was late."], y=200, size=7), page(2, RIGHT)))
    assert found.paragraphs == [" ".join(LEFT + RIGHT), "It was late."]
    places = [found.document.place(found.document.text.index(word)) for word in ("board", "Jane", "late")]
    assert places == ["page 1", "page 2", "page 1"]


def test_like_sentences_at_the_top_of_each_page_are_no_header(reading):
    sentences = [f"Patient {number} bled." for number in range(3)]
    assert reading("a.pdf", pdf(*(lines([text], y=750) for text in sentences))).paragraphs == sentences


def test_a_hyphen_at_a_line_end_stays_one(reading):
    assert (
        reading("a.pdf", pdf(lines(["Acme ap-", "pointed her."]))).document.text == "Acme ap-\npointed her."
    )


def test_headings_items_and_cells_are_set_apart(reading):
    page = lines(["News", *LEFT[:2], "debate, it left."]) + lines(["- One", "- Two"], y=640)
    found = reading("a.pdf", pdf(page + lines(["Left"], y=590) + lines(["Right"], x=300, y=590)))
    story = " ".join([*LEFT[:2], "debate, it left."])
    assert found.paragraphs == ["News", story, "- One", "- Two", "Left", "Right"]


def test_line_numbers_and_note_marks_are_no_part_of_the_text(reading):
    last = "BT /F 10 Tf 72 628 Td (She took warfarin) Tj 4 Ts /F 6 Tf (12) Tj 0 Ts /F 10 Tf ( daily.) Tj ET\n"
    found = reading("a.pdf", pdf([*lines(map(str, range(1, 11)), x=40), *lines(LEFT + RIGHT), last]))
    assert " ".join(found.paragraphs) == " ".join([*LEFT, *RIGHT, "She took warfarin daily."])


def test_a_page_on_its_side(reading):
    found = reading("a.pdf", pdf(["0 1 -1 0 792 0 cm\n", *lines(LEFT), *lines(RIGHT, x=220)]))
    assert found.paragraphs == [" ".join(LEFT + RIGHT)]


@pytest.mark.parametrize("stamp", [[], lines(["EXHIBIT 7"], y=400)])
def test_a_scanned_page_is_reported_and_a_blank_one_is_not(reading, stamp):
    found = reading("a.pdf", pdf(lines(["Acme grew."]), [SCAN, *stamp], []))
    assert found.paragraphs[0] == "Acme grew."
    assert "on page 2. Run OCR" in found.warning


def test_a_scan_fails_until_it_has_been_through_ocr(reading):
    assert "has no text" in reading("a.pdf", pdf([SCAN])).failure
    found = reading("a.pdf", pdf([SCAN, "3 Tr\n", *lines(["Acme grew."])]))
    assert (found.paragraphs, found.notices) == (["Acme grew."], [])


def test_the_wide_gaps_of_a_justified_line_divide_no_cells(reading):
    full = "Acme appointed the new chief"
    spread = [*lines(["Jane"], y=688), *lines(["the new chief"], x=147.04, y=688)]
    assert reading("a.pdf", pdf(lines([full]) + spread)).paragraphs == [f"{full} Jane the new chief"]
