import pytest

from discourse_tui.engine.discourse.chains import most_explicit

LINKED = [
    ("Anna Brenn met Peter Holt.|She thanked him.", "Anna Brenn", "She"),
    ("Anna Brenn met Peter Holt.|She thanked him.", "Peter Holt", "him"),
    ("The ferries left the port.|They returned at night.", "The ferries", "They"),
    ("The ferry struck two rocks.|It sank quickly.", "The ferry", "It"),
    ("Before she left, Anna Brenn locked the door.", "she", "Anna Brenn"),
    ('"I am glad," Anna Brenn said.', "I", "Anna Brenn"),
    ('Peter Holt said: "The bridge is safe.|I checked the cables."', "Peter Holt", "I"),
    ("Police arrested Tom Smith.|Mr Smith denied everything.", "Tom Smith", "Mr Smith"),
    ("Acme Corporation closed a factory.|Unions blamed Acme.", "Acme Corporation", "Acme"),
    ("The United States objected.|France ignored the US.", "The United States", "the US"),
    ("The European Space Agency launched a probe.|ESA was pleased.", "The European Space Agency", "ESA"),
    ("The National Hurricane Center (NHC) reported high winds.", "The National Hurricane Center", "NHC"),
    ("Anna Brenn, a local teacher, won the prize.", "Anna Brenn", "a local teacher"),
    ("The director of the museum, Anna Brenn, resigned.", "The director", "Anna Brenn"),
    ("Peter Holt is the captain.", "Peter Holt", "the captain"),
    ("A ferry named Marta ran aground.", "A ferry", "Marta"),
    (
        "President Ana Ruiz visited Chile.|The president left on Friday.",
        "President Ana Ruiz",
        "The president",
    ),
    ("Bombs exploded in London and Paris.|The British capital was quiet.", "London", "The British capital"),
    ("Acme Corporation closed two factories.|The company blamed prices.", "Acme Corporation", "The company"),
    ("Police arrested Tom Smith.|The 45-year-old denied everything.", "Tom Smith", "The 45-year-old"),
    ("Hurricane Ida hit Cuba on Sunday.|The storm killed four people.", "Hurricane Ida", "The storm"),
    ("Parliament passed a bill.|The legislation takes effect in May.", "a bill", "The legislation"),
    ("A ferry ran aground.|The vessel was freed on Monday.", "A ferry", "The vessel"),
    ("A farmer found a stray terrier.|The dog was hungry.", "a stray terrier", "The dog"),
    ("Acme Corporation closed two factories.|The move angered unions.", "closed", "The move"),
    ("A gunman shot two guards.|The shooting lasted a minute.", "shot", "The shooting"),
    ("Thieves stole a painting.|The theft was noticed on Monday.", "stole", "The theft"),
    ("A fire destroyed a barn.|Nobody was hurt.|The incident shocked the town.", "A fire", "The incident"),
    ("The council closed the bridge.|This has angered many drivers.", "closed", "This"),
    ("The state banned phones in schools.|Such laws are now common.", "banned", "Such laws"),
    ("A man was arrested.|Police identified him as Tom Smith.", "him", "Tom Smith"),
    ("A driver died.|Police named him as Tom Smith.", "him", "Tom Smith"),
    ("A driver died.|The victim was identified as Tom Smith.", "The victim", "Tom Smith"),
    (
        "India and Pakistan held talks.|The two countries agreed a truce.",
        "India and Pakistan",
        "The two countries",
    ),
    ("India and Pakistan held talks.|Both sides agreed a truce.", "India and Pakistan", "Both sides"),
    ("Anna Brenn and Peter Holt were arrested.|Both denied the theft.", "Anna Brenn and Peter Holt", "Both"),
    (
        "Anna Brenn and Peter Holt were arrested.|The pair denied the theft.",
        "Anna Brenn and Peter Holt",
        "The pair",
    ),
    ("Ferry crash injures ten|A ferry crashed into a pier on Monday.", "Ferry crash", "crashed"),
]

APART = [
    ("Peter Holt opened the door.|She was late.", "Peter Holt", "She"),
    ("The ferries left the port.|It was crowded.", "The ferries", "It"),
    ("Peter Holt blamed him.", "Peter Holt", "him"),
    ("Hurricane Ida hit Cuba.|She was late.", "Hurricane Ida", "She"),
    ("The bridge fell.|It is clear that nobody checked.", "The bridge", "It"),
    ("The bridge fell.|It is not clear if anyone checked.", "The bridge", "It"),
    ("The bridge fell.|It rained all day.", "The bridge", "It"),
    ("Peter Holt is not the captain.", "Peter Holt", "the captain"),
    ("Anna Brenn spoke first.|Brenn was angry.|Her son Tom Brenn left.", "Anna Brenn", "Her son Tom Brenn"),
    ("Korea is divided.|North Korea is closed.", "Korea", "North Korea"),
    ("Bombs exploded in Paris.|The British capital was quiet.", "Paris", "The British capital"),
    ("The match began.|Holt scored a fine goal.|Brenn scored a goal too.", "a fine goal", "a goal"),
    ("A ferry has sunk.|Another ferry arrived.", "A ferry", "Another ferry"),
    ("A ferry has sunk.|No ferry sailed on Monday.", "A ferry", "No ferry"),
    (
        "Chile, Peru and Bolivia held talks.|The two countries agreed.",
        "Chile, Peru and Bolivia",
        "The two countries",
    ),
    (
        "Anna Brenn and Peter Holt met.|The two countries agreed.",
        "Anna Brenn and Peter Holt",
        "The two countries",
    ),
    ("Police did not identify him as Tom Smith.", "him", "Tom Smith"),
    ("A hurricane hit Cuba.|It was strong.|Hurricanes are common there.", "A hurricane", "Hurricanes"),
    ("Air France cut jobs.|Air France is in debt.|France sent aid.", "Air France", "France"),
    (
        "The United States objected.|The United States Navy sailed.",
        "The United States",
        "The United States Navy",
    ),
    ("President Ana Ruiz spoke.|The Vice President, Tom Smith, left.", "President Ana Ruiz", "Tom Smith"),
    ("The Vice President spoke.|The President left.", "The Vice President", "The President"),
    ("Floods hit Tehran.|The country asked for aid.", "Tehran", "The country"),
    ("The minister faces a vote.|Such attacks are rare.", "faces", "Such attacks"),
    ("A fire broke out.|The alarm rang.|The fire service arrived.", "A fire", "fire"),
]

CLASHES = [
    ("She ran a short distance.|He ran the long distance.", '"long" against "short"'),
    ("The walking distance was measured.|The running distance was not.", '"running" against "walking"'),
    ("Three boats sank.|The five boats were old.", '"five" against "Three"'),
    ("The first flight landed.|The second flight was late.", '"second" against "first"'),
    ("The French team won.|The German team lost.", '"German" against "French"'),
    ("The mayor of Paris spoke.|The mayor of London listened.", '"London" against "Paris"'),
]


def together(chains, *phrases):
    return any(set(phrases) <= set(chain) for chain in chains)


@pytest.mark.parametrize(("text", "one", "other"), LINKED)
def test_coref_links(chains, text, one, other):
    assert together(chains(text), one, other)
    assert together(chains(text, augmented=False), one, other)
    assert not together(chains(text, coref=False), one, other)


@pytest.mark.parametrize(("text", "one", "other"), APART)
def test_does_not_link(chains, text, one, other):
    assert one in text
    assert other in text
    assert not together(chains(text), one, other)


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        (
            "The AS-28 submarine got stuck.|The mini submarine had little air.",
            "The AS-28 submarine",
            "The mini submarine",
        ),
        ("Fire guts warehouse|A large fire destroyed a warehouse.", "Fire", "A large fire"),
        ("Three boats sank.|The 3 boats were old.", "Three boats", "The 3 boats"),
        ("He held an exercise.|The exercise, known as Red Sky, ended.", "an exercise", "The exercise"),
    ],
)
def test_same_head_links_belong_to_augmented_coref(chains, text, one, other):
    assert together(chains(text, coref=False), one, other)
    assert not together(chains(text, augmented=False), one, other)


@pytest.mark.parametrize(("text", "reason"), CLASHES)
def test_a_clash_refuses_the_link_and_says_why(read, text, reason):
    references = read(text)
    assert [link.reason for link in references.refused] == [reason]
    (refusal,) = references.refused
    assert refusal.antecedent not in references.chain_of.get(refusal.anaphor, ())
    assert read(text, augmented=False).refused == ()


def test_augmented_coref_removes_a_link_of_the_resolver(chains):
    text = "A large ferry has sunk.|The small vessel was old."
    assert together(chains(text, augmented=False), "A large ferry", "The small vessel")
    assert not together(chains(text), "A large ferry", "The small vessel")


def test_a_clash_bars_the_whole_chain(chains):
    text = "The first flight landed.|The flight was full.|The second flight was late."
    assert chains(text) == [["The first flight", "The flight"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Brenn spoke.|Anna Brenn is the mayor.|She left.", "Anna Brenn"),
        ("A small ferry has sunk.|The ferry was old.|It leaked.", "A small ferry"),
        ("Acme Corporation closed two factories.|The move angered unions.", "closed"),
    ],
)
def test_most_explicit_mention(read, text, expected):
    references = read(text)
    last = max(chain[-1] for chain in references.chains)
    assert references.mentions[most_explicit(references, last)].core == expected
