import pytest

from seedbed.bootstrap.patterns.english import english, slot_name
from seedbed.bootstrap.patterns.notation import parse, parse_term


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ("appoint(subj: Company=ORG, obj: person)", "a named organisation [Company] appoints a person"),
        ("carry_out(obj: attack.v)", "someone or something carries out “attack”"),
        ("take_over(subj?: Buyer, obj: ORG)", "anything [Buyer] (if given) takes over a named organisation"),
        ('"chief"(is: Person)', "anything [Person] described as “chief”"),
        ('Event="attack"(not mod: "heart")', "“attack” [Event] but not preceded by “heart”"),
        ('Site=structure except "tent"', "a mention of a structure [Site] (but not “tent”)"),
        ("Firm=ORG|organization", "a mention of an organisation [Firm]"),
        ("run(subj: user|uncle, obj: software)", "an uncle or a user runs software"),
        ('<Drug> ... "rash"', "anything [Drug] and later in the sentence “rash”"),
    ],
)
def test_a_pattern_reads_as_a_sentence(notation, expected):
    assert english(parse(notation)) == expected


def test_a_long_list_is_cut_short_unless_the_whole_is_asked_for():
    pattern = parse("buy|fix|hire|pay|sell(subj: Firm)")
    roles = {"Firm": tuple(map(parse_term, ("bank", "shop", "factory")))}

    assert english(pattern, roles) == "a bank or the like [Firm] buys, fixes or hires (or 2 other verbs)"
    assert (
        english(pattern, roles, whole=True)
        == "a bank, a shop or a factory [Firm] buys, fixes, hires, pays or sells"
    )


def test_slots_have_plain_names():
    names = [slot_name(slot) for slot in ("subj", "obj2", "obj.out_of", "3", "Victim")]
    assert names == ["doer", "object 2", "after “out of”", "part 3", "Victim"]
