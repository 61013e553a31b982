import pytest

LINKED = [
    ("Tom Reed is the chef.|He was born in Cork.|Mike Dunne is the waiter.|He likes jazz.", "Mike Dunne"),
    ("The baker made bread.|He sold it.|The butcher cut meat.|He wrapped it.", "The butcher"),
    ("[9:01] Ada: hi|[9:02] Ben: the server died|[9:03] Ada: i restarted it", "Ada"),
    ("Ada: I sold my car.|Ben: I bought a piano.|I play it daily.", "Ben"),
    ("Ada: I am back.|Ben: So am I.|Ada: Did you call the bank?", "Ben"),
    ("Dear Ms Okafor,|The prize is for you.", "Ms Okafor"),
    ("Dear Tom,|I sold the boat.|Yours sincerely,|Priti Vos", "Priti Vos"),
    ("My name is Ruth Calder.|I keep bees.", "Ruth Calder"),
    ("At Corvid Labs, we value privacy.|We delete all logs.", "Corvid Labs"),
    ("Ian Frey founded a firm.|His son Mark Frey joined in 1990.|He became chairman.", "Mark Frey"),
]


def chain_of_last_pronoun(references):
    people = ("he", "i", "we", "you")
    last = max(i for i, mention in enumerate(references.mentions) if mention.text.lower() in people)
    return [references.mentions[member].core for member in references.chain_of.get(last, ())]


@pytest.mark.parametrize(("text", "person"), LINKED)
def test_the_last_pronoun_is_that_persons(read, text, person):
    assert any(core.endswith(person) for core in chain_of_last_pronoun(read(text)))


@pytest.mark.parametrize(
    "text",
    [
        "Note: I was away.|I am back.",
        "Kelby: 40 berths.|Orrin: 12 berths.|Do you need fuel?",
        "Ada: I am back.|Ben: I cook.|Carl: I read.|Ada: You never know.",
    ],
)
def test_a_label_alone_does_not_say_who_is_meant(read, text):
    assert {core.lower() for core in chain_of_last_pronoun(read(text))} <= {"i", "you"}


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("Peter Holt met Tom Reed.|The former left.", "Peter Holt", "The former"),
        ("Chile and Peru signed.|Chile paid.|The latter did not.", "Peru", "The latter"),
        ('Acme Ltd (the "Supplier") sells pumps.|The Supplier shall deliver.', "Acme Ltd", "The Supplier"),
    ],
)
def test_the_wording_settles_it(chains, text, one, other):
    assert any({one, other} <= set(chain) for chain in chains(text))


def test_they_may_be_two_who_were_named_apart(read):
    references = read("Peter Holt married Anna Brenn in 2004.|They teach chemistry.")
    split = [references.mentions[x.antecedent].text for x in references.links if x.relation == "split"]
    assert split == ["Peter Holt", "Anna Brenn"]
    assert references.chains == ()


def test_relatives_stay_apart(chains):
    found = chains("Ian Frey founded a firm.|Frey was rich.|Mark Frey sold it.|Frey left.")
    assert not any({"Ian Frey", "Mark Frey"} <= set(chain) for chain in found)
