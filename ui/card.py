"""The review card, as HTML."""

from collections.abc import Collection
from contextlib import suppress

from markupsafe import Markup

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.hits import Hit
from seedbed.bootstrap.patterns.english import english, english_parts, slot_name
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.wording import counted
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import Content, button, tag
from seedbed.workspace.cards import Card

ROLE_KEYS = "qwt"
SOURCES_SHOWN = 3


def review_card(card: Card, paint: Highlighter, wrong: Collection[str], is_edited: bool) -> Markup:
    """Each example's box is named by the example's id. `wrong` are those marked before."""
    examples = (
        _example(number, name, hit, paint, name in wrong)
        for number, (name, hit) in enumerate(card.examples.items(), 1)
    )
    changed = is_edited and (tag("span.badge", "changed by you"), button("Restore", "restore", look="link"))
    standing = None if card.rule.standing == "unreviewed" else tag("span.badge", card.rule.standing)
    comment = tag(
        "input", type="text", name="comment", placeholder="Comment (M)", aria_label="Comment", data_key="m"
    )
    return tag(
        "article.card",
        tag(
            "header",
            tag(
                "p.about",
                tag("span.eyebrow", card.rule.scenario),
                matches_of(card),
                standing,
                changed or None,
            ),
            tag("h2", paint.pattern(card.pattern, card.rule.scenario)),
            _long_lists(card),
            data_top=True,
        ),
        tag(
            "div.body",
            tag(
                "section",
                tag("ol.examples", examples) if card.examples else tag("p.hint", "It matches nothing."),
            ),
            tag("aside", _roles(card, paint), why(card, paint), details(card)),
        ),
        tag(
            "footer",
            button("Accept", "accept", key="a", look="primary"),
            button("Reject", "reject", key="x", look="danger"),
            button("Skip", "skip", key="s"),
            button("Edit", "edit", key="e"),
            comment,
            button("Undo", "undo", key="u"),
        ),
        data_card=card.id,
    )


def matches_of(card: Card) -> str:
    found = f"{counted(card.matches, 'match')} in {counted(card.documents, 'document')}"
    return found + ", where the context fits" * bool(card.rule.checks)


def why(card: Card, paint: Highlighter) -> Content:
    if not (found := card.evidence):
        return None
    sources = tag("ul.sources", (tag("li", _source(text, paint)) for text in found.because[:SOURCES_SHOWN]))
    if not found.round:
        return tag("h3", "Where it came from"), tag("p", "Your seed:"), sources
    return (
        tag("h3", "Why it was proposed"),
        tag(
            "p",
            f"The learner expects about {found.precision:.0%} to be right.",
            found.because and " It grew from:",
        ),
        sources,
    )


def details(card: Card) -> Markup:
    gate = "Only matches whose context fits count. You see those, and accept no others."
    return tag(
        "details",
        tag("summary", "The pattern in full"),
        tag("p", english(card.pattern, card.roles, whole=True)),
        tag("p", gate) if card.rule.checks else None,
        tag("code", str(card.pattern)),
    )


def whereabouts(hit: Hit) -> Markup:
    """The document, and what the gate made of this match."""
    sides = {
        "For": [reason.text for reason in hit.reasons if reason.weight > 0],
        "Against": [reason.text for reason in hit.reasons if reason.weight < 0],
    }
    reasons = "\n".join(f"{side}: {'; '.join(texts)}" for side, texts in sides.items() if texts)
    sureness = reasons and (" · ", tag("abbr", f"{hit.confidence:.0%} sure", title=reasons))
    return tag("span.where", hit.document.id, sureness)


def _long_lists(card: Card) -> Content:
    """A reviewer signs every word, so those that the heading leaves out stand below it."""
    return [tag("p.hint", "In full: ", part.whole) for part in english_parts(card.pattern) if part.whole]


def _example(number: int, name: str, hit: Hit, paint: Highlighter, is_wrong: bool) -> Markup:
    label = f"Example {number} is wrong"
    box = tag("input", type="checkbox", name=name, checked=is_wrong, data_key=number, aria_label=label)
    text = tag("span.text", paint.sentence(hit), " ", whereabouts(hit))
    return tag("li", tag("label", box, tag("kbd", str(number)), text, tag("span.verdict", "Wrong")))


def _roles(card: Card, paint: Highlighter) -> Content:
    if not card.pattern.slots:
        return None
    keys = dict(zip(card.pattern.slots, ROLE_KEYS, strict=False))
    rows = []
    for slot, node in card.pattern.slots.items():
        options = (
            tag("option", role or "No role", value=f"{slot}={role}", selected=role == node.role)
            for role in (*card.roles, "")
        )
        name = slot_name(slot)
        choice = tag(
            f"select.{paint.colour(node.role)}", options, data_action="role", aria_label=f"Role of {name}"
        )
        turn = slot in keys and button(
            tag("span.unseen", f"Next role for {name}"), "next-role", slot, key=keys[slot], look="link"
        )
        rows.append(tag("div.role", tag("span", name), choice, turn or None))
    new = tag(
        "input",
        type="text",
        placeholder="Name a new role (N)",
        aria_label="Name a new role",
        data_action="new-role",
        data_key="n",
    )
    return tag("h3", "Roles"), rows if card.roles else None, new


def _source(text: str, paint: Highlighter) -> Content:
    """A pattern, or else a seed as its author wrote it."""
    with suppress(SeedbedError):
        if (pattern := parse(text)).root.children:
            return english(pattern)
    return paint.example(text)
