import pytest

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.patterns.examples import ParsedExample, read_example


@pytest.mark.parametrize(
    ("source", "patterns"),
    [
        (
            "[Acme](Buyer) said it would buy [Beta](Target).",
            ["buy(subj: Buyer, obj: Target)", "buy(subj: Buyer)", "buy(obj: Target)"],
        ),
        ("[The gang](Group) claimed responsibility.", ['claim(subj: Group, obj: "responsibility")']),
        (
            "[Heparin](Drug)-induced [rash](Effect).",
            ["induce(subj: Drug, obj: Effect)", "induce(subj: Drug)", "induce(obj: Effect)"],
        ),
        ("[Jane Roe](Person) is [the treasurer](Post).", ["Person(is: Post)"]),
    ],
)
def test_an_example_gives_its_whole_pattern_and_each_role_alone(analyser, source, patterns):
    example = read_example(source)
    assert list(map(str, ParsedExample(example, analyser.analyse([example.text])).patterns())) == patterns


def test_a_half_marked_example_is_refused():
    with pytest.raises(SeedbedError, match="Mark each filler"):
        read_example("[Acme(Buyer) bought Beta.")
