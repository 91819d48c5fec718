"""The fast pipeline gives stock spaCy's parses, and leaves the process as it found it."""

import gc
import json
import shutil
from importlib.resources import files

import numpy as np
import pytest
import spacy
from thinc.api import get_current_ops

from seedbed.bootstrap.corpus import parser, pipeline
from seedbed.bootstrap.corpus.analyser import Analyser

ANNOTATIONS = ["ORTH", "TAG", "DEP", "HEAD", "SENT_START", "ENT_IOB", "ENT_TYPE"]
NEWS = [json.loads(line)["text"] for line in (files("seedbed.seeds.demo") / "news.jsonl").open("rb")]
ODD = ["x", "I cannot go, and he won't; it's Jo's.", "🙂 € 3.5m", "word " * 600, "Café  au\tlait"]


@pytest.fixture(scope="module")
def model():
    return Analyser().model


@pytest.fixture(scope="module")
def stock(model):
    return spacy.load(model, exclude=["attribute_ruler", "lemmatizer"])


def test_parses_are_those_of_stock_spacy(model, stock):
    texts = [*NEWS[:120], *ODD]
    for ours, theirs in zip(pipeline.run_pipeline(texts, model), stock.pipe(texts), strict=True):
        assert ours.to_array(ANNOTATIONS).tolist() == theirs.to_array(ANNOTATIONS).tolist()
        np.testing.assert_allclose(ours.tensor, theirs.tensor, atol=1e-4)


def test_a_text_parses_alike_alone_and_in_company(model):
    together = pipeline.run_pipeline(NEWS[:20], model)
    for text, doc in zip(NEWS[:20], together, strict=True):
        [alone] = pipeline.run_pipeline([text], model)
        assert alone.to_array(ANNOTATIONS).tolist() == doc.to_array(ANNOTATIONS).tolist()


def test_batches_and_repeated_passages_change_nothing(model, monkeypatch):
    def read():
        parsed = parser.parse([f"{NEWS[0]}\n\n{NEWS[1]}\n\n{NEWS[0]}", "", NEWS[1]], model)
        return [[(w.index, w.start, w.dep) for sentence in found for w in sentence] for found in parsed]

    at_once = read()
    monkeypatch.setattr(parser, "BATCH_CHARACTERS", 1)
    assert read() == at_once
    assert at_once[1] == []
    assert [index for index, _, _ in at_once[0]] == list(range(len(at_once[0])))


def test_a_model_with_other_components_keeps_them(model, stock, tmp_path):
    stock.add_pipe("entity_ruler", before="ner").add_patterns([{"label": "DRUG", "pattern": "aspirin"}])
    stock.to_disk(tmp_path / "model")
    stock.remove_pipe("entity_ruler")
    [doc] = pipeline.run_pipeline(["Jane Roe took aspirin."], tmp_path / "model")
    assert [(entity.text, entity.label_) for entity in doc.ents] == [
        ("Jane Roe", "PERSON"),
        ("aspirin", "DRUG"),
    ]


def test_loading_and_parsing_leave_no_global_state_changed(model, tmp_path):
    ops = get_current_ops()
    Analyser(str(shutil.copytree(model, tmp_path / "fresh"))).analyse(["Acme hired Roe."])
    assert get_current_ops() is ops
    assert ops.use_blis
    assert gc.isenabled()
