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
        ("The talks began on Monday.|Two days later they collapsed.", ("Two days", "time", "Monday")),
        ("Bridge opens|July 21, 2017|The bridge opened yesterday.", ("yesterday", "time", "July 21")),
        ("A ferry ran aground.|The crew were unhurt.", ("The crew", "part", "A ferry")),
        ("Prices rose in Chile.|The government did nothing.", ("The government", "part", "Chile")),
        ("A storm hit Texas.|Houston lost power.", ("Houston", "part", "Texas")),
        ("Microsoft cut jobs.|A spokesman confirmed it.", ("A spokesman", "part", "Microsoft")),
        ("They entered the room.|The ceiling was high.", ("The ceiling", "part", "the room")),
        ("A fire destroyed a barn.|The victims were not named.", ("The victims", "participant", "A fire")),
        ("An earthquake struck at dawn.|The rescue took days.", ("The rescue", "event", "An earthquake")),
        ("Hurricane Ida hit Cuba.|Four people were killed.", ("killed", "event", "Hurricane Ida")),
        (
            "Chile sent troops.|Chile said they were in Peru.|The offensive failed.",
            ("The offensive", "place", "Peru"),
        ),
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
        "An election was held.|The investigation took days.",
        "A festival opened.|Four people were killed.",
        "Sweden beat England.|The match was dull.",
        "A ferry sank.|Rescue crews arrived.",
        "A fire destroyed a barn.|He was arrested without cause.",
    ],
)
def test_no_bridge_without_a_need_and_an_anchor(read, text):
    assert bridges(read(text)) == []


def test_a_place_is_bridged_to_its_region_once(read):
    text = "A storm hit Texas.|Houston lost power.|Houston is dark."
    assert bridges(read(text)) == [("Houston", "part", "Texas")]
