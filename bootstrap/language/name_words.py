"""What the words in and around a name say about its kind. All are in lower case, with no full stop."""

from functools import cache, lru_cache

from seedbed.bootstrap.language.morphology import stem, words
from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS, wordnet

MALE_HONORIFICS = words("mr sir lord herr")
FEMALE_HONORIFICS = words("mrs ms miss dame madam mme")
HONORIFICS = (
    MALE_HONORIFICS
    | FEMALE_HONORIFICS
    | words("dr prof gen col lt maj capt sgt cpl adm cmdr brig sen rep gov rev msgr fr hon")
)
POSTS = words("""
    admiral ambassador archbishop attorney bishop captain cardinal ceo cfo chair chairman chairwoman
    chancellor chief cio ciso colonel commander coo corporal cto deputy director editor executive father
    founder general governor head judge justice leader lieutenant major manager mayor minister officer pope
    premier president professor secretary senator sergeant sheriff spokesman spokeswoman treasurer vp
""")
POST_MODIFIERS = words("""
    acting assistant associate co defence defense district finance financial first foreign former information
    interim interior managing marketing medical operating prime senior technical technology vice
""")
PARTICLES = words("al bin da de del della der di dos du el ibn la las le los van von")
GENERATIONS = words("jr sr ii iii")
LEGAL_FORMS = words("ab ag bv co corp gmbh inc incorporated kg limited llc llp lp ltd nv plc pty sa spa")
COMPANY_WORDS = LEGAL_FORMS | words("""
    airlines airways associates bancorp bank brands capital communications company corporation electronics
    energy enterprises entertainment financial foods group holding holdings industries insurance international
    laboratories labs logistics media motors networks partners pharmaceuticals resources robotics securities
    security services software solutions studios systems technologies technology therapeutics ventures
""")
PUBLIC_BODIES = words("""
    academy administration agency alliance army assembly association authority battalion board brigade bureau
    cabinet cartel church coalition college command commission committee confederation congress council court
    department directorate federation fleet force forces foundation front government guard institute league
    ministry movement navy organisation organization parliament party police regiment school senate society
    tribunal union university
""")
ORGANISATION_ENDINGS = (
    COMPANY_WORDS
    | PUBLIC_BODIES
    | words("""
        broadcasting center centre clinic club daily fund gazette herald hospital journal laboratory network
        news press radio service team television times tribune trust tv
    """)
) - {"capital", "security", "software", "services", "technology"}
TAKING_OF = words("""
    academy association bank board bureau center centre church college committee council court department
    federation foundation institute league ministry museum office republic school society union university
""")
"""Before *of*, each starts a longer name."""
TOWN_ENDINGS = words("borough city county district kingdom prefecture province republic township village")
PLACE_ENDINGS = words(
    "bay coast desert island islands lake mountains ocean peninsula region river sea valley"
)
FACILITY_ENDINGS = words("""
    airport avenue boulevard bridge building dam highway hotel palace pipeline plaza road square stadium
    station street tower
""")
COMPANY_NOUNS = words("""
    airline automaker bank brand business carmaker carrier chain chipmaker company conglomerate consultancy
    corporation drugmaker firm giant group insurer lender maker manufacturer multinational operator provider
    retailer startup subsidiary supplier utility vendor
""")
PARTIES = words("""
    bidder buyer client competitor contractor creditor customer defendant developer distributor employer
    investor owner parent partner plaintiff producer regulator rival seller shareholder specialist victim
""")
SPEECH_VERBS = words("""
    acknowledge add admit announce argue assert believe claim comment concede conclude confirm declare deny
    disclose explain insist note promise recall reply report reveal say state stress tell warn write
""")
MONTHS = words("""
    january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec
""")
WEEKDAYS = words("monday tuesday wednesday thursday friday saturday sunday")

LABEL_OF_ENDING = {
    **dict.fromkeys(ORGANISATION_ENDINGS, "ORG"),
    **dict.fromkeys(TOWN_ENDINGS, "GPE"),
    **dict.fromkeys(PLACE_ENDINGS, "LOC"),
    **dict.fromkeys(FACILITY_ENDINGS, "FAC"),
}
LABEL_OF_CLASS = {
    "administrative_district.n.01": "GPE",
    "municipality.n.01": "GPE",
    "settlement.n.06": "GPE",
    "political_unit.n.01": "",  # both a country and a party
    "organization.n.01": "ORG",
    "person.n.01": "PERSON",
}


@lru_cache(REMEMBERED_WORDS)
def label_of_noun(noun: str) -> str:
    """The label of a name that this noun describes: ORG for *retailer*, GPE for *town*."""
    if noun in COMPANY_NOUNS or noun in PUBLIC_BODIES or noun in ("hospital", "newspaper"):
        return "ORG"
    if noun in POSTS:
        return "PERSON"
    senses = [sense for sense in wordnet().senses(noun, "n") if not sense.is_name]
    return _label_of_synset(senses[0].synset) if senses else ""


@lru_cache(REMEMBERED_WORDS)
def is_person_or_firm(noun: str) -> bool:
    """As a publisher, a buyer or a rival may be."""
    if noun in POSTS or label_of_noun(noun) != "PERSON":
        return False
    return noun in PARTIES or any(
        _label_of_synset(sense.synset) == "ORG" for sense in wordnet().senses(noun, "n")
    )


@lru_cache(REMEMBERED_WORDS)
def label_of_instance(name: str) -> str:
    """The label of a name that WordNet knows, if it is not more often a common word."""
    senses = wordnet().senses(name, "n") or wordnet().senses(f"the {name}", "n")
    names = [sense for sense in senses if sense.is_name]
    if not names or 2 * sum(sense.count for sense in names) < sum(sense.count for sense in senses):
        return ""
    label = _label_of_synset(names[0].synset)
    return "NORP" if label == "PERSON" and _is_kind(names[0].synset) else label


def _is_kind(synset: str) -> bool:
    """As *Arab* is, and *Mozart* is not. WordNet lists only kinds among a class's children."""
    return any(synset in _children(parent) for parent in wordnet().parents(synset))


@cache
def _children(synset: str) -> frozenset[str]:
    return frozenset(wordnet().children(synset))


def _label_of_synset(synset: str) -> str:
    above = wordnet().ancestors(synset)
    return next((label for name, label in LABEL_OF_CLASS.items() if name in above), "")


@lru_cache(REMEMBERED_WORDS)
def is_common_word(word: str) -> bool:
    forms = {word, stem(word, "n"), stem(word, "v")}
    return any(not sense.is_name for form in forms for pos in "nvar" for sense in wordnet().senses(form, pos))


@lru_cache(REMEMBERED_WORDS)
def is_title(word: str) -> bool:
    """Short words for people, such as Cook and Baker, are more often names."""
    return (
        word in HONORIFICS
        or word in POSTS
        or (len(word) > 6 and label_of_noun(word) == "PERSON" and not label_of_instance(word))
    )
