import pickle
import subprocess
import sys

import pytest
import spacy

from seedbed import SeedbedError

TEXTS = [
    "Norvik Corp. appointed Ida Marsh. She will serve as president.",
    "NORVIK CORP. PAID $2 MILLION FOR THE FACTORY.",
    "",
    "In one patient, war-\nfarin caused\r\nnausea. Aspirin did not cause headache.",
]


def pipeline(path, **config):
    nlp = spacy.blank("en")
    nlp.add_pipe("seedbed", config={"base": str(path), **config})
    return nlp


def events(docs):
    return [[event | {"doc": None} for event in doc._.events] for doc in docs]


@pytest.fixture(scope="module")
def expected(extract):
    facts = [fact.as_json() for fact in extract(*TEXTS)]
    assert len(facts) == 3
    return [[fact | {"doc": None} for fact in facts if fact["doc"] == str(n)] for n in range(len(TEXTS))]


def test_it_gives_the_same_facts_as_extract(base_file, expected):
    nlp = pipeline(base_file)
    assert events(map(nlp, TEXTS)) == events(nlp.pipe(TEXTS)) == expected
    doc = nlp(TEXTS[0])
    spans = [(span.text, span.label_) for span in doc.spans["seedbed"]]
    assert spans == [("Norvik Corp.", "Company"), ("Ida Marsh", "Person"), ("president", "Post")]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_it_survives_other_processes(base_file, expected):
    nlp = pipeline(base_file)
    assert events(nlp.pipe(TEXTS, n_process=2, batch_size=1)) == expected
    assert events(pickle.loads(pickle.dumps(nlp)).pipe(TEXTS)) == expected


def test_a_saved_pipeline_needs_no_base_file(base_file, expected, tmp_path):
    nlp = pipeline(base_file)
    base_file.unlink()
    nlp.to_disk(tmp_path / "pipeline")
    assert events(spacy.load(tmp_path / "pipeline").pipe(TEXTS)) == expected
    assert events(pipeline(base_file).from_bytes(nlp.to_bytes()).pipe(TEXTS)) == expected
    with pytest.raises(SeedbedError, match=r"base\.json: no such file"):
        pipeline(base_file)(TEXTS[0])


def test_two_components_keep_their_own_spans(base_file):
    nlp = pipeline(base_file)
    nlp.add_pipe("seedbed", "denials", config={"base": str(base_file), "status": "denied", "spans_key": "no"})
    doc = nlp(TEXTS[3])
    assert [event["status"] for event in doc._.events] == ["stated", "denied"]
    assert [span.text for span in doc.spans["no"]] == ["Aspirin", "headache"]


def test_it_warns_of_another_model(base_text, write):
    nlp = pipeline(write("base.json", base_text.replace("en_core_web_sm", "en_core_web_lg")))
    with pytest.warns(UserWarning, match="validated with the model en_core_web_lg"):
        nlp(TEXTS[0])


def test_spacy_finds_it_without_loading_the_engine():
    script = (
        "import spacy, sys; assert spacy.blank('en').has_factory('seedbed');"
        "print(*sorted(name for name in sys.modules if name.startswith('seedbed')))"
    )
    loaded = subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True, check=True)
    assert loaded.stdout.split() == [
        "seedbed",
        "seedbed.bootstrap",
        "seedbed.bootstrap.errors",
        "seedbed.component",
    ]
