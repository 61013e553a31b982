import pytest


def bridges(references):
    cores = [mention.core for mention in references.mentions]
    return [
        (cores[x.anaphor], x.relation, cores[x.antecedent]) for x in references.links if x.kind == "bridging"
    ]


@pytest.mark.parametrize(
    ("text", "bridge"),
    [
        ("Drivers marched in Madrid.|The protest was peaceful.", ("The protest", "place", "Madrid")),
        ("A ferry ran aground.|The crew were unhurt.", ("The crew", "part", "A ferry")),
        ("Prices rose in Chile.|The government did nothing.", ("The government", "part", "Chile")),
        ("Microsoft cut jobs.|A spokesman confirmed it.", ("A spokesman", "part", "Microsoft")),
        ("They entered the room.|The ceiling was high.", ("The ceiling", "part", "the room")),
        ("A fire destroyed a barn.|The victims were not named.", ("The victims", "participant", "A fire")),
        ("An earthquake struck at dawn.|The rescue took days.", ("The rescue", "event", "An earthquake")),
        ("Chile is calm.|A bus crashed in Santiago.|The army sent help.", ("The army", "part", "Chile")),
        ("A plane left at noon.|The crash happened at night.", ("The crash", "event", "A plane")),
    ],
)
def test_bridges_whatever_else_is_on(read, text, bridge):
    assert bridge in bridges(read(text))
    assert bridges(read(text, coref=False, augmented=False)) == bridges(read(text))
    assert bridges(read(text, bridging=False)) == []


@pytest.mark.parametrize(
    "text",
    [
        "Prices rose in Chile.|The government of Peru did nothing.",
        "Prices rose in Chile.|The Spanish government did nothing.",
        "Prices rose again.|The victims were not named.",
        "The shop opened on March 6.|Four people were killed.",
        "A storm hit Texas.|Madrid lost power.",
        "A festival opened.|Four people were killed.",
        "Sweden beat England.|The match was dull.",
        "A ferry sank.|Rescue crews arrived.",
        "A fire destroyed a barn.|He was arrested without cause.",
    ],
)
def test_no_bridge_without_a_need_and_an_anchor(read, text):
    assert bridges(read(text)) == []


def test_a_bridge_has_its_preposition_and_its_probability(read):
    (link,) = read("A ferry ran aground.|The crew were unhurt.").links
    assert (link.preposition, link.reason) == ("of", 'read as "crew of ferry"')
    assert 0.5 <= link.confidence < 1
