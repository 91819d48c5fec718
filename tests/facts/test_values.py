import pytest

from seedbed.bootstrap.extraction.values import value_of


@pytest.mark.parametrize(
    ("text", "label", "value", "currency"),
    [
        ("$40,000", "MONEY", 40_000, "USD"),
        ("£40k", "", 40_000, "GBP"),
        ("$1.234 billion", "MONEY", 1_234_000_000, "USD"),
        ("€1,5 million", "", 1_500_000, "EUR"),
        ("$19.99", "MONEY", 19.99, "USD"),
        ("C$12m", "ORG", 12_000_000, "CAD"),
        ("USD 3.5bn", "", 3_500_000_000, "USD"),
        ("$2.5\nMILLION", "MONEY", 2_500_000, "USD"),
        ("twenty-five thousand dollars", "MONEY", 25_000, "USD"),
        ("half a million euros", "", 500_000, "EUR"),
        ("3 million Swiss francs", "MONEY", 3_000_000, "CHF"),
        ("20 million pesos", "MONEY", 20_000_000, "peso"),
        ("75 cents a share", "MONEY", 0.75, "USD"),
        ("a ransom of 2 bitcoins", "", 2, "BTC"),
        ("$300 in bitcoin", "MONEY", 300, "USD"),
        ("-$5 million", "MONEY", -5_000_000, "USD"),
        ("80,000", "CARDINAL", 80_000, None),
    ],
)
def test_an_amount_has_a_value_and_a_currency(text, label, value, currency):
    found = value_of(text, label).as_json()
    assert (found["value"], found.get("currency")) == (value, currency)


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("March 5, 2024", "2024-03-05"),
        ("Monday, 4 MARCH 2024", "2024-03-04"),
        ("Sept. 30, 2021", "2021-09-30"),
        ("2024-03-04", "2024-03-04"),
        ("13/04/2024", "2024-04-13"),
        ("03/04/2024", "2024"),
        ("early June 1999", "1999-06"),
        ("2019", "2019"),
        ("the 5th of March", "XXXX-03-05"),
        ("Feb. 29", "XXXX-02-29"),
        ("14 Jan 89", "XXXX-01-14"),
        ("March '24", "XXXX-03"),
    ],
)
def test_a_date_has_only_the_parts_that_the_text_gives(text, date):
    assert value_of(text, "DATE").as_json() == {"date": date}


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("$5-10 million", "MONEY"),
        ("between $1 million and $2 million", "MONEY"),
        ("millions of dollars", "MONEY"),
        ("several hundred dollars", "MONEY"),
        ("40 pounds", "QUANTITY"),
        ("5 percent", "PERCENT"),
        ("Windows 10", "PRODUCT"),
        ("3M", "ORG"),
        ("twelve accounts", ""),
        ("May", "PERSON"),
        ("Monday", "DATE"),
        ("yesterday", "DATE"),
        ("last year", "DATE"),
        ("two days before 5 March 2024", "DATE"),
        ("March 3-5, 2024", "DATE"),
        ("2004-05", "DATE"),
        ("the 1990s", "DATE"),
        ("31 February 2024", "DATE"),
    ],
)
def test_what_is_vague_or_relative_has_no_value(text, label):
    assert value_of(text, label) is None


def test_values_stand_beside_the_text(extract):
    deal, post = extract("Norvik Corp. paid $2.4 million.", "Norvik Corp. appointed Ida Marsh on 3 May 2021.")
    [price], [date] = deal.as_json()["roles"]["Price"], post.as_json()["roles"]["Date"]
    assert price == {"text": "$2.4 million", "start": 18, "end": 30, "value": 2_400_000, "currency": "USD"}
    assert (date["text"], date["date"]) == ("3 May 2021", "2021-05-03")
