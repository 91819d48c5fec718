"""The words that change an event's status, by their dictionary forms."""

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.language.morphology import words

NEGATIONS = words("not n't never neither hardly scarcely almost nearly")
NOBODY = words("nobody none nothing neither")
DETERMINERS = NOBODY | words("no nor not")
EXCLUDING = {("instead", "of"), ("rather", "than"), ("short", "of")}
LACKING = {("absence", "of"), ("free", "of"), ("free", "from"), ("negative", "for")}

STATUS_OF_MODAL = {
    **dict.fromkeys(words("will wo 'll shall"), Status.PLANNED),
    **dict.fromkeys(words("can ca could may might must ought should"), Status.POSSIBLE),
    **dict.fromkeys(words("would 'd"), Status.CONDITIONAL),
}
INVERTING = words("had should were")
UNSURE_ADVERBS = words("""
    allegedly apparently likely maybe perhaps possibly potentially presumably probably supposedly
""")
STATUS_OF_ADJECTIVE = {
    **dict.fromkeys(words("impending intended pending planned proposed scheduled upcoming"), Status.PLANNED),
    **dict.fromkeys(words("alleged attempted possible potential presumed probable"), Status.POSSIBLE),
    **dict.fromkeys(words("rumored rumoured suspected"), Status.POSSIBLE),
    **dict.fromkeys(words("abandoned aborted abortive canceled cancelled"), Status.DENIED),
}

DENYING_CLAUSES = words("deny denial dispute refute false untrue impossible")
DENYING = DENYING_CLAUSES | words("avoid decline fail failure forget neglect refusal refuse unable unwilling")
PREVENTING = words("ban bar block keep prevent prohibit refrain stop")
PLANNING = words("""
    about agree agreement aim arrange commit decide decision due expect intend intention offer plan pledge
    poise prepare promise proposal propose ready schedule set slate vote vow
""")
HEDGING = words("""
    accuse advise allegation allege appear ask attempt believe bid chance consider effort fear hope likely
    possibility possible recommend rumor rumour rumoured seek seem speculate speculation suspect talk think
    threat threaten try unclear unlikely urge want wish wonder
""")
GOVERNORS = DENYING | PLANNING | HEDGING | {"true"}
SURE_WHEN_ABSENT = words("doubt question")
"""What follows "no doubt that" is stated."""
BELIEVING = words("appear believe expect seem think true")
"""What follows "does not think that" is denied, whereas "does not know that" leaves it standing."""
TELLING = words("announce claim confirm indicate report say specify state tell")
"""What nobody says may still be so."""

SIGNS = words("""
    case claim episode evidence history incidence indication instance neither none occurrence proof report
    rumor rumour sign symptom trace
""")
"""With no sign of a thing, the thing is absent too."""
RISKS = words("chance possibility risk suspicion threat")
PROJECTS = words("bid deal offer plan proposal")
CALLING_OFF = words("abandon block cancel drop reject scrap shelve veto withdraw") | {"call off"}
STATUS_OF_OBJECT = {
    **dict.fromkeys(words("expect plan propose schedule"), Status.PLANNED),
    **dict.fromkeys(words("consider discuss explore seek weigh"), Status.POSSIBLE),
}
LIGHT_VERBS = words("commit complete conduct finalise finalize launch make mount perpetrate stage") | {
    "carry out"
}
"""Their subject does what their object names: "Acme completed the purchase"."""

ALL = frozenset().union(
    *(NEGATIONS, DETERMINERS, STATUS_OF_MODAL, UNSURE_ADVERBS, STATUS_OF_ADJECTIVE, STATUS_OF_OBJECT),
    *(GOVERNORS, PREVENTING, CALLING_OFF, SURE_WHEN_ABSENT, RISKS),
    (first for first, _ in EXCLUDING | LACKING),
    words("? if unless whether provide provided subject contingent without yet rule call"),
    words("abort allege impend intend pend presume"),
)
"""A sentence with none of these states all that it says."""
