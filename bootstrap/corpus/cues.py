"""The words that change an event's status, by their dictionary forms."""

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.language.morphology import words

NEGATIONS = words("not n't never neither hardly scarcely almost nearly")
NOBODY = words("nobody none nothing neither")
MODALS = {
    **dict.fromkeys(("will", "wo", "'ll", "shall"), Status.PLANNED),
    **dict.fromkeys(("would", "'d"), Status.CONDITIONAL),
}
"""The other modals make an event possible."""
UNSURE_ADVERBS = words(
    "allegedly apparently likely maybe perhaps possibly potentially presumably probably supposedly"
)
UNSURE_ADJECTIVES = words("alleged possible potential presumed probable rumored rumoured suspected")
PLANNED_ADJECTIVES = words("forthcoming impending intended pending planned proposed scheduled upcoming")
FAILED_ADJECTIVES = words("abandoned aborted abortive canceled cancelled")

DENYING_CLAUSES = words("deny denial dispute refute false untrue impossible")
DENYING = DENYING_CLAUSES | words(
    "avoid decline fail failure forget neglect refusal refuse unable unwilling yet"
)
"""Each denies the event that it governs."""
PREVENTING = words("ban bar block keep prevent prohibit refrain stop")
CALLING_OFF = words("abandon block cancel drop reject scrap shelve veto withdraw") | {"call off"}
PLANNING = words("""
    about agree agreement aim arrange commit decide decision due expect intend intention offer plan pledge
    poise prepare promise proposal propose ready schedule set slate vote vow
""")
HEDGING = words("""
    accuse advise allegation allege appear ask attempt believe bid chance consider effort fear hope likely
    possibility possible recommend rumor rumored rumour rumoured seek seem speculate speculation suspect talk
    think threat threaten try unclear unlikely urge want wish wonder
""")
SURE_WHEN_ABSENT = words("doubt question secret")
""""No doubt that" states what follows."""
BELIEVING = words("appear believe expect seem think true")
""""Does not think that" denies what follows, which "does not know that" leaves standing."""
TELLING = words("announce claim confirm indicate report say specify state tell")
"""What nobody says may still be so."""
GOVERNORS = DENYING | PLANNING | HEDGING | words("true")

EXCLUDING = {("instead", "of"), ("rather", "than"), ("short", "of")}
LACKING = {("absence", "of"), ("free", "of"), ("free", "from"), ("negative", "for")}
SIGNS = words("""
    case claim episode evidence history incidence indication instance none occurrence proof report rumor rumour
    sign symptom trace neither
""")
"""With no sign of a thing, the thing is absent too."""
LIGHT_VERBS = words("commit complete conduct finalise finalize launch make mount perpetrate stage") | {
    "carry out"
}
"""Their subject does what their object names: "Acme completed the purchase"."""

ALL = frozenset().union(
    *(NEGATIONS, NOBODY, UNSURE_ADVERBS, UNSURE_ADJECTIVES, PLANNED_ADJECTIVES, FAILED_ADJECTIVES, GOVERNORS),
    *(PREVENTING, CALLING_OFF, SURE_WHEN_ABSENT),
    words("? no nor if unless whether provided subject contingent without instead rather short rule call"),
    words("absence free negative risk suspicion discuss explore weigh"),
)
"""A sentence with none of these, and no modal, states all that it says."""
