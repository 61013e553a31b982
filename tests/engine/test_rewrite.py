# ruff: noqa: E501
import pytest

from discourse_tui.engine import Settings
from discourse_tui.engine.core.topic import Document, Ref, Sentence
from discourse_tui.engine.pipeline.topic_cache import TopicCache

ALL = Settings()


def read(text, hypothesis, settings=ALL, headline=None):
    """The reading of the last of the sentences, which are separated by "|"."""
    sentences = tuple(Sentence(sentence, str(i)) for i, sentence in enumerate(text.split("|")))
    document = Document("d", sentences, headline and Sentence(headline))
    return TopicCache([document]).reading(hypothesis, len(document.lines) - 1, settings)


# fmt: off
RESOLVED = [
    ("substitution", "Nora Vance runs the port.|She resigned on Friday.",
     "Nora Vance resigned.", "Nora Vance resigned on Friday."),
    ("substitution", "Nora Vance runs the port.|Thieves took her car.",
     "Nora Vance's car was stolen.", "Thieves took Nora Vance's car."),
    ("substitution", 'Nora Vance runs the port.|"I am leaving," she said.',
     "Nora Vance is leaving.", '"Nora Vance is leaving," she said.'),
    ("substitution", "Mayor Nora Vance spoke first.|Later, Mayor Vance opened the fair.",
     "Nora Vance opened a fair.", "Later, Mayor Nora Vance opened the fair."),
    ("substitution", "Storms reached London on Monday.|Trams stopped in the British capital.",
     "Trams stopped in London.", "Trams stopped in London."),
    ("substitution", "The National Drug Council met in May.|The NDC banned the drug.",
     "The National Drug Council banned a drug.", "The National Drug Council banned the drug."),
    ("merge", "A Danish trawler lost power on Sunday.|The small trawler drifted towards the rocks.",
     "A small Danish trawler drifted.", "The small Danish trawler drifted towards the rocks."),
    ("merge", "The mayor asked for help to clear the harbour.|The navy said it might help.",
     "The navy might help to clear the harbour.", "The navy said it might help to clear the harbour."),
    ("merge", "Police shot a student on Tuesday.|The shooting has angered teachers.",
     "Police shot a student.", "The shooting of a student by police on Tuesday has angered teachers."),
    ("substitution", "India and Pakistan held talks.|The two countries agreed a truce.",
     "India and Pakistan agreed a truce.", "India and Pakistan agreed a truce."),
    ("substitution", "Nora Vance and Tom Reed were arrested.|Both denied the theft.",
     "Tom Reed denied a theft.", "Both Nora Vance and Tom Reed denied the theft."),
    ("substitution", "Hurricane Kira formed on Monday.|Forecasters said Storm Kira will bring rain.",
     "Hurricane Kira will bring rain.", "Forecasters said Hurricane Kira will bring rain."),
    ("substitution", "Prices rose in the United States.|The country's banks are worried.",
     "Banks in the United States are worried.", "The United States' banks are worried."),
    ("merge", "A Danish trawler lost power on Sunday.|The fishing trawler drifted.",
     "A Danish trawler drifted.", "The Danish fishing trawler drifted."),
    ("insertion", "Hurricane Kira hit Cuba.|The damage was severe.",
     "The damage from Hurricane Kira was severe.", "The damage from Hurricane Kira was severe."),
    ("insertion", "A ferry crash shocked the town.|The investigation took a year.",
     "The investigation into a ferry crash took a year.", "The investigation into the ferry crash took a year."),
    ("substitution", "Pianist Nora Vance died.|Her death was confirmed by her son.",
     "Nora Vance's death was confirmed.", "Nora Vance's death was confirmed by her son."),
    ("substitution", "The Department of Justice met on Monday.|It sued Acme.",
     "A department sued Acme.", "The Department of Justice sued Acme."),
    ("insertion", "Norway had its warmest summer on record.|Glaciers are shrinking fast.",
     "Glaciers are shrinking in Norway.", "Glaciers are shrinking fast in Norway."),
    ("insertion", "Portugal held an election on Sunday.|The government resigned.",
     "The government of Portugal resigned.", "Portugal's government resigned."),
    ("insertion", "A ferry sank on Monday.|The captain was arrested.",
     "The captain of a ferry was arrested.", "The captain of the ferry was arrested."),
    ("insertion", "Doctors want states to ban smoking in cars.|Only two states have passed such laws.",
     "Some laws ban smoking in cars.", "Only two states have passed such laws which ban smoking in cars."),
    ("insertion", "The council closed the library on Monday.|The move angered parents.",
     "The council closed a library.", "The move in which the council closed the library on Monday angered parents."),
    ("insertion", "Peru has many unsafe mines, and Peru is poor.|Forty mines were flooded.",
     "Mines in Peru were flooded.", "Forty mines in Peru were flooded."),
    ("substitution", "Ada: Where is the car?|Ben: I was in debt.|I often need cash and have sold my car.",
     "Ben sold a car.", "Ben often needs cash and has sold Ben's car."),
    ("substitution", "Dear Martin,|Are you still ill?", "Martin is ill.", "Is Martin still ill?"),
    ("substitution", "Peter Holt married Nora Vance in 2004.|They teach chemistry.",
     "Nora Vance teaches chemistry.", "Peter Holt and Nora Vance teach chemistry."),
    ("substitution", "The Iron Lady spoke first.|She resigned in May.",
     "A lady resigned in May.", "The Iron Lady resigned in May."),
]

UNTOUCHED = [
    ("an earlier subject", "Tom Reed is the chef.|He cooks.|Mike Dunne is the waiter.|He sings.", "Tom Reed sings."),
    ("a noun in another number", "Fans love the band's best song.|Most songs are short.", "The best songs are short."),
    ("a reflexive", "Ada: I am here.|Ben: I am late.|I hurt myself.", "Ben was hurt."),
    ("one of two places", "Peru has mines.|Chile has mines.|Inspectors arrived.", "Inspectors arrived in Chile."),
    ("nothing is missing", "Nora Vance runs the port.|She resigned on Friday.", "Someone resigned on Friday."),
    ("another person", "Nora Vance runs the port.|She resigned on Friday.", "Tom Reed resigned."),
    ("the wrong gender", "Mrs Nora Vance runs the port.|He resigned on Friday.", "Nora Vance resigned."),
    ("a clash of modifiers", "The old bridge is cracked.|Police closed the new bridge.", "The old bridge was closed."),
    ("the asserted fact", "The ferry sank on Monday.|The ferry was built in 1990.", "The ferry sank."),
    ("an asserted role", "Nora Vance, a surgeon, spoke first.|Nora Vance likes sailing.", "Nora Vance is a surgeon."),
    ("a part of another name", "The National Storm Centre met.|The NSC warned of Kira.", "Storm Kira is a threat."),
    ("a phrase that has its place", "Peru has many mines, and Peru is poor.|Inspectors closed mines in Chile.", "Mines in Peru were closed."),
    ("a count of others", "Two officers were hurt.|Officers searched the town.", "Two officers searched a town."),
    ("half a word", "Pro-democracy protests began.|The protests grew.", "Pro-reform protests grew."),
    ("others than the anchor", "The town flooded.|Other towns sent help.", "Flooded towns sent help."),
    ("a place that it does not give", "Norway had a warm summer.|Glaciers are shrinking.", "Glaciers are shrinking in Chile."),
]
# fmt: on


@pytest.mark.parametrize(("operation", "text", "hypothesis", "resolved"), RESOLVED)
def test_each_operation_gives_a_grammatical_sentence(operation, text, hypothesis, resolved):
    reading = read(text, hypothesis)
    assert reading.resolved == resolved
    assert {edit.operation for edit in reading.edits} == {operation}
    assert all(edit.source.line < text.count("|") for edit in reading.edits)


@pytest.mark.parametrize(("why", "text", "hypothesis"), UNTOUCHED, ids=[case[0] for case in UNTOUCHED])
def test_no_edit_is_made_for(why, text, hypothesis):
    assert read(text, hypothesis).edits == ()


@pytest.mark.parametrize(("operation", "text", "hypothesis", "resolved"), RESOLVED)
def test_an_edit_is_made_only_when_its_component_is_on(operation, text, hypothesis, resolved):
    for owner in {edit.component for edit in read(text, hypothesis).edits}:
        assert owner not in {edit.component for edit in read(text, hypothesis, ALL.off(owner)).edits}
    bare = read(text, hypothesis, ALL.off("rewrite"), headline="A headline")
    assert bare.resolved == text.split("|")[-1]


def test_an_edit_says_where_its_words_came_from():
    (edit,) = read("Officials said Nora Vance runs the port.|She resigned.", "Nora Vance resigned.").edits
    assert (edit.start, edit.end, edit.source, edit.component) == (0, 3, (0, 15, 25), "coref")


@pytest.mark.parametrize(
    ("hypothesis", "asserted"),
    [
        ("Debris from the Kestrel Airways jet was found.", "Debris from the jet was found."),
        ("Debris from the Osprey Airways jet was found.", "Debris from the Osprey Airways jet was found."),
        ("Divers found 200 seats.", "Divers found 200 seats."),
        ("A Kestrel Airways jet vanished.", "A jet vanished."),
    ],
)
def test_the_hypothesis_drops_only_modifiers_that_the_document_gives(hypothesis, asserted):
    text = "A Kestrel Airways jet with 200 seats vanished.|Rain fell all day.|Divers found debris."
    assert read(text, hypothesis, ALL.off("bridging")).asserted == asserted
    assert read(text, hypothesis, ALL.off("omission")).asserted == hypothesis


@pytest.mark.parametrize(
    ("text", "hypothesis", "asserted"),
    [
        (
            "Kestrel Airways grew.|Fares rose.",
            "Kestrel Airways raised fares.",
            "Kestrel Airways raised fares.",
        ),
        ("Storms hit Peru.|Acme has an office.", "Acme is based in Peru.", "Acme is based in Peru."),
        ("Peru held talks.|Chile is an ally.", "Chile is an ally of Peru.", "Chile is an ally of Peru."),
        (
            "A Danish airliner took off.|The airliner vanished.",
            "A Danish airliner vanished.",
            "A Danish airliner vanished.",
        ),
    ],
)
def test_what_an_omission_leaves_is_a_whole_claim(text, hypothesis, asserted):
    assert read(text, hypothesis).asserted == asserted


def test_words_from_a_headline_get_their_articles_back():
    text = "Officials gave few details.|The death was announced on Monday."
    reading = read(
        text, "The death of a rescue diver was announced.", headline="Police probe death of rescue diver"
    )
    assert reading.resolved == "The death of the rescue diver was announced on Monday."


def test_a_modifier_that_clashes_with_the_sentences_is_kept():
    reading = read("The north pier is cracked.|Police closed the south pier.", "The north pier was closed.")
    assert reading.omissions == ()


def test_half_a_name_is_never_dropped():
    text = "An Air Malta jet vanished.|Rain fell.|Ships from Malta joined the search."
    assert "an Malta" not in read(text, "The loss of an Air Malta jet caused a search.").asserted


@pytest.mark.parametrize(
    "stated", [("REF_TYPE", "Bridging anaphora"), ("REL_SEM", "Part-of"), ("REL_SEM", "Member")]
)
def test_an_annotated_bridge_is_made_only_with_bridging_on(stated):
    ref = Ref(0, 8, (stated, ("REPLACEMENT", "The crew of the Marta"), ("COMM", "Insertion")))
    study, gold = TopicCache([Document("d", (Sentence("The crew swam.", "0", (ref,)),))]), ALL.on("gold-refs")
    (edit,) = study.reading("Sailors swam.", 0, gold).edits
    assert (edit.operation, edit.text) == ("insertion", "The crew of the Marta")
    assert not study.reading("Sailors swam.", 0, gold.off("bridging")).edits
