from email.message import EmailMessage

import pytest


def mail(subject, body, **options):
    message = EmailMessage()
    message["From"], message["Subject"] = "José <jose@example.org>", subject
    message.set_content(body, **options)
    return message


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1", "iso-8859-2", "cp850"])
def test_subject_body_and_sender(reading, charset):
    document = reading(
        "a.eml", mail("Café", "Acme met Zoë.", charset=charset, cte="base64").as_bytes()
    ).document
    assert document.text == "Café\n\nAcme met Zoë."
    assert document.fields == {"from": "José <jose@example.org>", "subject": "Café"}


def test_raw_utf_8_with_no_declared_charset(reading):
    assert reading("a.eml", "Subject: Café\n\nAcme met Zoë.").paragraphs == ["Café", "Acme met Zoë."]


def test_quoted_text_reads_as_it_did(reading):
    body = "Good.\nAnn wrote:\n> Acme appointed\n> Jane Roe.\n>> Who\n>> won?\n"
    found = reading("a.eml", mail("Re", body).as_bytes())
    assert found.paragraphs == ["Re", "Good. Ann wrote:", "Acme appointed Jane Roe.", "Who won?"]


@pytest.mark.parametrize("plain", ["Acme appointed Jane Roe.", "See HTML."])
def test_a_body_in_two_versions_is_read_once(reading, plain):
    message = mail("News", plain)
    message.add_alternative("<p>Acme <b>appointed</b> Jane Roe.</p>", subtype="html")
    assert reading("a.eml", message.as_bytes()).paragraphs == ["News", "Acme appointed Jane Roe."]


def test_attachments_are_documents_of_their_own(reading):
    inner = mail("Inner", "Beta shrank.")
    inner.add_attachment("Gamma grew.", filename="notes.txt")
    message = mail("Outer", "See these.")
    message.add_attachment(inner)
    for text in ("One.", "Two."):
        message.add_attachment(text, filename="notes.txt")
    message.add_attachment(b"x", "image", "png", filename="chart.png")
    found = reading("a.eml", message.as_bytes())
    assert found.texts == {
        "a.eml": "Outer\n\nSee these.",
        "a.eml#attachment.eml": "Inner\n\nBeta shrank.",
        "a.eml#attachment.eml#notes.txt": "Gamma grew.\n",
        "a.eml#notes.txt": "One.\n",
        "a.eml#notes.txt (2)": "Two.\n",
    }
    assert "a.eml#chart.png: was not read" in found.warning


@pytest.mark.parametrize("name", ["a.mbox", "Inbox"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_mailbox_gives_each_message(reading, name, line_end):
    separator = "From ann@example.org Mon Jan  1 10:00:00 2024\n"
    first = "Subject: A\n\nIt grew.\n>From May on.\nFrom June too.\nNote: x\n\n"
    box = f"{separator}{first}{separator}Subject: B\n\nNo.\n"
    assert reading(name, box.replace("\n", line_end)).texts == {
        f"{name}#1": "A\n\nIt grew.\nFrom May on.\nFrom June too.\nNote: x",
        f"{name}#2": "B\n\nNo.",
    }


def two_messages(separator):
    first, second = (f"Subject: {name}\nMessage-ID: <{name}@example.org>\n\nIt grew.\n" for name in "AB")
    return f"From ann Mon Jan  1 10:00:00 2024\n{first}{separator}{second}"


@pytest.mark.parametrize("separator", ["From ann\n", "From \n", "\n From - Mon Jan 1 10:00 2024\n"])
def test_a_damaged_separator_still_parts_messages(reading, separator):
    found = reading("a.mbox", two_messages(separator))
    assert list(found.texts.values()) == ["A\n\nIt grew.", "B\n\nIt grew."]


def test_a_lost_separator_is_reported(reading):
    assert "another message inside message 1" in reading("a.mbox", two_messages("\n")).warning


def test_text_after_the_last_part_is_read(reading):
    message = mail("News", "See this.")
    message.add_attachment("One.", filename="notes.txt")
    assert reading("a.eml", message.as_bytes() + b"Acme grew.").texts["a.eml"].endswith("Acme grew.")
