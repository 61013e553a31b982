"""Short texts made by rule, for the kinds of slip that prose has too few of.

Each drill gives a document's lines, and claims on them: the line, the hypothesis, and the initials of the
labels that it may have.
"""

import random
import tomllib
from collections.abc import Iterator
from pathlib import Path

Claim = tuple[int, str, str]
Drill = tuple[list[str], list[Claim]]

WORDS = tomllib.loads((Path(__file__).with_name("data") / "drills.toml").read_text(encoding="utf-8"))
rng = random.Random(0)


def some(kind: str, count: int) -> list[str]:
    return rng.sample(WORDS[kind].split(", "), count)


def forms(deed: str) -> tuple[str, str]:
    """The past, and the infinitive."""
    past, _, infinitive = deed.partition("/")
    return f"{past} {infinitive.partition(' ')[2]}", infinitive


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def successive_subjects() -> Drill:
    kind, pronoun = rng.choice(
        [("men", "He"), ("women", "She"), ("firms", rng.choice(["It", "The company"]))]
    )
    people, roles = some(kind, rng.choice([2, 3])), some("roles", 3)
    if kind != "firms" and rng.random() < 0.35:
        people = [f"The {role}" for role in roles[: len(people)]]
    deeds = [forms(one)[0] for one in some("moves" if kind == "firms" else "deeds", 6)]
    lines, claims = [], []
    for person, role, entrance in zip(people, roles, some("entrances", 3), strict=False):
        openings = [f"{person} {deeds.pop()}."]
        if kind != "firms":
            openings += [f"{person} {entrance}."]
        if kind != "firms" and not person.startswith("The "):
            openings += [f"{person} is the town's {role}.", f"The {role}, {person}, {entrance}."]
        deed = deeds.pop()
        lines += [rng.choice(openings), f"{pronoun} {deed}."]
        claims += [(len(lines) - 1, f"{one} {deed}.", "e" if one == person else "n") for one in people]
    return lines, claims[len(people) :]


def relatives() -> Drill:
    female = rng.random() < 0.5
    subject, relative = some("women" if female else "men", 2)
    kin, deed = some("kin", 1)[0].split()[female], forms(some("deeds", 1)[0])[0]
    (role,) = some("roles", 1)
    spouse = some("men" if female else "women", 1)[0]
    opening = rng.choice(
        [
            f"{subject} (born {rng.randint(1930, 1999)}) is a {role} and the {kin} of {relative}.",
            f"{subject} is the youngest child of {spouse} and {relative}.",
            f"{subject}, whose {kin} is {relative}, {some('entrances', 1)[0]}.",
        ]
    )
    lines = [opening, f"{'She' if female else 'He'} {deed}."]
    return lines, [(1, f"{subject} {deed}.", "e"), (1, f"{relative} {deed}.", "n")]


def speakers() -> Drill:
    people = rng.sample(some("men", 2) + some("women", 2), 2)
    people = [one.split()[0] for one in people] if rng.random() < 0.5 else people
    if rng.random() < 0.35:
        people[0] = rng.choice(["Presenter", "Interviewer", "Chair", "Doctor", "Agent"])
    style = rng.choice([str, str.upper])
    named = [
        f"The {one.lower()}" if one in "Presenter Interviewer Chair Doctor Agent".split() else one
        for one in people
    ]
    deeds, lines, claims = [forms(one)[0] for one in some("deeds", 8)], [], []
    for turn in range(rng.randint(2, 4)):
        speaker, to_you = turn % 2, rng.random() < 0.25
        for opening in [f"{style(people[speaker])}: ", ""][: rng.choice([1, 1, 2])]:
            deed = deeds.pop()
            lines.append(f"{opening}{'You' if to_you else 'I'} {deed}.")
            if turn or not to_you:
                doer = speaker != to_you
                claims += [(len(lines) - 1, f"{named[i]} {deed}.", "e" if i == doer else "n") for i in (0, 1)]
    return lines, claims


def joint_subjects() -> Drill:
    first, second, third = rng.sample(some("men", 3) + some("women", 3), 3)
    one, other, extra = (forms(deed)[0] for deed in some("deeds", 3))
    opening = rng.choice([f"{first} and {second} met in Oslo.", f"{first} shares an office with {second}."])
    subject, doers = rng.choice(
        [("They", 3), ("Both", 3), ("The pair", 3), ("They each", 3), ("The former", 1), ("The latter", 2)]
    )
    return [opening, f"{subject} {one}.", f"{first} {other}."], [
        (1, f"{first} {one}.", "e" if doers & 1 else "n"),
        (1, f"{second} {one}.", "e" if doers & 2 else "n"),
        (1, f"{first} and {rng.choice([second, third])} {extra}.", "n"),
        (2, f"{first} and {second} {other}.", "n"),
        (2, f"{first} {other}{rng.choice([' and', f', and {third}'])} {extra}.", "n"),
        (2, f"{first} {rng.choice([one, extra])} and {other}.", "n"),
        (2, f"{first} {other}.", "e"),
    ]


def unasserted() -> Drill:
    kind = rng.choice(["men", "women", "firms"])
    (who,), (condition,) = some(kind, 1), some("conditions", 1)
    (did, do), (before, _) = map(forms, some("moves" if kind == "firms" else "deeds", 2))
    sentence, true, false, label = rng.choice(
        [
            (
                f"If {condition}, {who} will {do}.",
                f"{who} will {do} if {condition}.",
                f"{who} will {do}.",
                "n",
            ),
            (f"{who} will {do} if {condition}.", f"{who} might {do}.", f"{who} will {do}.", "n"),
            (f"Unless {condition}, {who} will {do}.", f"{who} may {do}.", f"{who} will {do}.", "n"),
            (
                f"{who} will {do} once {condition}.",
                f"{who} is expected to {do}.",
                f"{capital(condition)}.",
                "nc",
            ),
            (f"{who} will {do}.", f"{who} is going to {do}.", f"{who} has to {do}.", "n"),
            (f"{who} intends to {do}.", f"{who} plans to {do}.", f"{who} {did}.", "nc"),
            (f"Critics allege that {who} {did}.", f"It is claimed that {who} {did}.", f"{who} {did}.", "n"),
            (f"It is said that {who} {did}.", f"{who} allegedly {did}.", f"{who} {did}.", "n"),
            (f"Reports that {who} {did} are untrue.", f"{who} did not {do}.", f"{who} {did}.", "c"),
            (f"Records confirm that {who} {did}.", f"{who} {did}.", f"{who} did not {do}.", "c"),
            (f"Did {who} {do}?", f"Someone asks whether {who} {did}.", f"{who} {did}.", "n"),
            (f"{who} is allowed to {do}.", f"{who} may {do}.", f"{who} must {do}.", "n"),
        ]
    )
    return [f"{who} {before}.", sentence], [(1, true, "e"), (1, false, label), (1, f"{who} {before}.", "n")]


def listed() -> Drill:
    kind, refusing = rng.choice(WORDS["lists"]), rng.random() < 0.65
    *items, absent = rng.sample(kind["items"].split(", "), rng.randint(3, 5))
    shape = rng.choice([capital, capital, lambda item: f"{capital(item)}.", lambda item: f"{item};"])
    lines = [rng.choice(kind["refuses" if refusing else "grants"]), *map(shape, items)]
    true, false = (kind["refused"], kind["granted"]) if refusing else (kind["granted"], kind["refused"])
    line = rng.randint(1, len(items))
    other = rng.choice([one for one in (*items, absent) if one != items[line - 1]])
    item = items[line - 1]
    return lines, [
        (line, true.format(item), "e"),
        (line, false.format(item), "c"),
        (line, true.format(other), "n"),
    ]


def roles() -> Drill:
    first, second = some("firms", 2)
    (active, passive), move = some("relations", 1)[0].split("/"), forms(some("moves", 1)[0])[0]
    said = [
        f"{first} {active} {second}.",
        f"{second} {passive} {first}.",
        f"{second}, which {passive} {first}, {move}.",
    ]
    if active == "owns":
        said += [
            f"{second}, {one} {first}, {move}." for one in ("a subsidiary of", "part of", "a division of")
        ] * 2
    return [rng.choice(said)], [
        (0, f"{first} {active} {second}.", "e"),
        (0, f"{second} {active} {first}.", "nc"),
    ]


def ranges() -> Drill:
    things, verb, unit = rng.choice(
        [
            ("pupils", "scored", "points"),
            ("rods", "measured", "cm"),
            ("tickets", "cost", "euros"),
            ("runs", "took", "minutes"),
        ]
    )
    low = 10 * rng.randint(1, 8)
    a, b, c = rng.sample(range(low + 1, low + 10), 3)
    wrong = low + rng.choice([-10, 10, 20])
    return [f"The {things} {verb} {a}, {b} and {c} {unit}."], [
        (0, f"{rng.choice(['All the', 'The'])} {things} {verb} between {low} and {low + 10} {unit}.", "e"),
        (
            0,
            f"{rng.choice(['All the', 'The'])} {things} {verb} between {wrong} and {wrong + 10} {unit}.",
            "c",
        ),
    ]


def drills() -> Iterator[tuple[list[str], Claim]]:
    counts = {successive_subjects: 130, relatives: 50, speakers: 90, joint_subjects: 70, unasserted: 130}
    for drill, count in (counts | {listed: 110, roles: 40, ranges: 25}).items():
        for lines, claims in (drill() for _ in range(count)):
            yield from ((lines, claim) for claim in rng.sample(claims, min(len(claims), 4)))
