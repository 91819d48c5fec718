"""Each part of the analysis on text from sport, law, shipping, medicine, science and local news."""

import pytest

STATUSES = [
    ("The jury did not convict the driver.", "convict(obj: A=*)", "the driver", "denied"),
    ("The club denied signing the goalkeeper.", "sign(obj: A=*)", "the goalkeeper", "denied"),
    ("Inspectors failed to detect the crack.", "detect(obj: A=*)", "the crack", "denied"),
    ("The trial found no toxicity.", "find(obj: A=*)", "toxicity", "denied"),
    ("The ferry left without loading the cargo.", "load(obj: A=*)", "the cargo", "denied"),
    ("Fog prevented the crew from reaching the wreck.", "reach(obj: A=*)", "the wreck", "denied"),
    ("None of the samples contained arsenic.", "contain(obj: A=*)", "arsenic", "denied"),
    ("The council no longer owns the theatre.", "own(obj: A=*)", "the theatre", "denied"),
    ("Doctors do not believe that the spray caused the rash.", "cause(obj: A=*)", "the rash", "denied"),
    ("The judge did not explain how the gang obtained the keys.", "obtain(obj: A=*)", "the keys", "stated"),
    ("The farmer, who has never married, sold the orchard.", "sell(obj: A=*)", "the orchard", "stated"),
    ("The storm not only flooded the port but sank a trawler.", "flood(obj: A=*)", "the port", "stated"),
    ("The coach did not know that the captain had broken a rib.", "break(obj: A=*)", "a rib", "stated"),
    ("The ministry intends to close the mine.", "close(obj: A=*)", "the mine", "planned"),
    ("The airline is going to order ten jets.", "order(obj: A=*)", "ten jets", "planned"),
    ("The virus might damage the liver.", "damage(obj: A=*)", "the liver", "possible"),
    ("Will the court overturn the verdict?", "overturn(obj: A=*)", "the verdict", "possible"),
    ("The port will hire dockers if the canal reopens.", "hire(obj: A=*)", "dockers", "conditional"),
]
FILLERS = [
    ("The tribunal awarded the nurse £12,500.", "award(obj: A=MONEY)", {"£12,500"}),
    (
        "Exports grew by $3.4 billion to $41 billion.",
        "grow(by: A=MONEY, to: B=MONEY)",
        {("$3.4 billion", "$41 billion")},
    ),
    ("The yard delivered the tanker on 14 February 2022.", "deliver(on: A=DATE)", {"14 February 2022"}),
    (
        "The museum paid €2.3bn for the collection.",
        "pay(obj: A=MONEY, for: B=*)",
        {("€2.3bn", "the collection")},
    ),
    (
        "The club named Diego Salcedo head coach.",
        "name(obj: A=PERSON, as: B=*)",
        {("Diego Salcedo", "head coach")},
    ),
    ("Lithium-induced tremor improved.", "induce(subj: A=*, obj: B=*)", {("Lithium", "tremor")}),
    (
        "The Institute of Marine Research tagged the whale.",
        "tag(subj: A=ORG)",
        {"Institute of Marine Research"},
    ),
    ("Regulators sued Kestrel Freight, Inc. last year.", "sue(obj: A=ORG)", {"Kestrel Freight, Inc."}),
    (
        "Police arrested Jean-Luc Moreau and Fatima al-Sayed.",
        "arrest(obj: A=PERSON)",
        {"Jean-Luc Moreau", "Fatima al-Sayed"},
    ),
    ("Its goalkeeper, Nils Ekdahl, scored.", "score(subj: A=PERSON)", {"Nils Ekdahl"}),
    (
        "The vase, which was stolen by a guard, is priceless.",
        "steal(subj: A=*, obj: B=*)",
        {("a guard", "The vase")},
    ),
    (
        "Critics condemned the army's destruction of the bridge.",
        "destroy(subj: A=*, obj: B=*)",
        {("the army", "the bridge")},
    ),
    ("Harbour Council Approves New Ferry Terminal", "approve(subj: A=*)", {"Harbour Council"}),
    ("TRANSPORT MINISTER ELENA VARGA OPENED THE TUNNEL.", "open(subj: A=PERSON)", {"ELENA VARGA"}),
    ("Kestrel Freight said it had leased two barges.", "lease(subj: A=ORG)", {"Kestrel Freight"}),
    ("Ingrid Halvorsen won the race. She broke the record.", "break(subj: A=PERSON)", {"Ingrid Halvorsen"}),
    ("Tomas Brandt joined the club in May. Brandt scored twice.", "score(subj: A=PERSON)", {"Tomas Brandt"}),
    (
        "Lumen Optics Ltd makes lenses. The firm employs 40 people.",
        "employ(subj: A=ORG)",
        {"Lumen Optics Ltd"},
    ),
    (
        "The Civil Aviation Authority (CAA) met. The CAA grounded the jet.",
        "ground(subj: A=ORG)",
        {"Civil Aviation Authority"},
    ),
    (
        "He had deep vein thrombosis (DVT). Surgery caused the DVT.",
        "cause(obj: A=*)",
        {"deep vein thrombosis"},
    ),
    ('"I sold the boat," Maria Lindqvist said.', "sell(subj: A=PERSON)", {"Maria Lindqvist"}),
    ("Police are investigating the theft of two paintings.", "steal(obj: A=*)", {"two paintings"}),
    ("The diocese announced the sale of the chapel.", "sell(obj: A=*)", {"the chapel"}),
    ("The jockey's career ended in May.", "career(subj: A=*)", set()),
    ("Sales of cider rose.", "sell(obj: A=*)", set()),
    ("The estate paid 3.5 mln dlrs.", "pay(obj: A=MONEY)", {"3.5 mln dlrs"}),
    ("Kestrel Freight Inc <KFRT> leased two barges.", "lease(subj: A=ORG)", {"Kestrel Freight Inc"}),
    ("They raided the depot.", "raid(subj: A=*)", set()),
]


@pytest.mark.parametrize(("text", "pattern", "filler", "status"), STATUSES)
def test_status(read, text, pattern, filler, status):
    assert read(text).facts(pattern) == {(filler, status)}


@pytest.mark.parametrize(("text", "pattern", "fillers"), FILLERS)
def test_fillers(read, text, pattern, fillers):
    assert read(text).fillers(pattern) == fillers
