def test_one_row_a_fact_with_its_count_evidence_and_denials(extract):
    found = extract(
        "Tylenol caused a rash.",
        "Acetaminophen has caused rashes in children.",
        "Tylenol did not cause a rash.",
        "Aspirin did not cause nausea.",
        "Warfarin may cause nausea.",
    )
    rash, nausea = (row.as_json() for row in found.distinct())
    assert rash["roles"] == {"Drug": [{"text": "paracetamol"}], "Effect": [{"text": "skin eruption"}]}
    assert (rash["count"], rash["denials"], rash["status"]) == (2, 1, "stated")
    assert [(fact["doc"], fact["status"]) for fact in rash["evidence"]] == [
        ("0", "stated"),
        ("1", "stated"),
        ("2", "denied"),
    ]
    [drug] = rash["evidence"][0]["roles"]["Drug"]
    assert (drug["text"], drug["name"]) == ("Tylenol", "paracetamol")
    assert (nausea["count"], nausea["denials"], nausea["status"]) == (1, 0, "possible")


def test_what_is_only_denied_gets_a_row_when_asked_for(extract):
    [row] = extract("Aspirin did not cause nausea.", status="all").distinct()
    assert (row.status.name, row.count, row.denial_count) == ("DENIED", 0, 1)


def test_a_reprint_is_listed_but_counts_once(extract):
    story = "Warfarin caused nausea."
    [row] = extract(story, story, f"You wrote this. {story}", "Later warfarin caused nausea too.").distinct()
    assert (row.count, len(row.evidence)) == (2, 4)


def test_spellings_amounts_and_partial_reports_come_together(extract, said):
    texts = (
        "Norvik Corp. acquired Pelham Group Inc. last week. Norvik Corp. paid $3 million.",
        "Norvik Inc. acquired Pelham Group Inc. in May. Norvik Inc. paid $3,000,000.",
        "Norvik Corp. acquired Pelham Group.",
        "Norvik Corp. paid $4 million.",
    )
    rows = extract(*texts).distinct()
    assert said(rows)[0].keys() == {"Buyer", "Target", "Price"}
    assert [row.count for row in rows] == [3, 1]
    assert [row.id for row in extract(*texts[::-1]).distinct()] == [row.id for row in rows]
