"""The closed word lists that the resolver needs beside WordNet."""

from typing import NamedTuple


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


class Pronoun(NamedTuple):
    group: str
    """Its subject form; "this" for demonstratives."""
    gender: str = ""
    plural: bool = False


PRONOUNS = {
    word: pronoun
    for words, pronoun in {
        "he him his himself": Pronoun("he", "male"),
        "she her hers herself": Pronoun("she", "female"),
        "it its itself": Pronoun("it", "neuter"),
        "they them their theirs themselves": Pronoun("they", plural=True),
        "i me my mine myself": Pronoun("i"),
        "we us our ours ourselves": Pronoun("we", plural=True),
        "you your yours yourself yourselves": Pronoun("you"),
        "this that": Pronoun("this", "neuter"),
        "these those": Pronoun("this", plural=True),
    }.items()
    for word in words.split()
}

DETERMINERS = {
    word: kind
    for words, kind in {
        "the both": "the",
        "this that these those": "this",
        "a an": "a",
        "such": "such",
        "another other further additional": "other",
        "no any each every some many several few most more": "some",
    }.items()
    for word in words.split()
}

GENDERS = dict.fromkeys(
    _set("""mr sir lord king prince duke emperor pope sheikh man boy father son brother husband uncle nephew
    grandfather grandson boyfriend gentleman spokesman businessman congressman policeman widower"""),
    "male",
) | dict.fromkeys(
    _set("""mrs ms miss dame lady queen princess duchess empress baroness woman girl mother daughter sister wife
    aunt niece grandmother granddaughter girlfriend spokeswoman businesswoman congresswoman policewoman
    chairwoman actress widow"""),
    "female",
)
GIVEN_NAMES = dict.fromkeys(
    _set("""abdul adam ahmed alan albert alexander ali andrew anthony antonio barack ben benjamin bernie bill bob
    boris brian bruce carl carlos charles christopher craig daniel david dennis dmitry donald douglas edward
    eric francis frank gary george gordon greg hassan henry hugo ian ivan jack jacques james jason jeff jeremy
    jim jimmy joe john jonathan jose joseph juan julian keith ken kenneth kevin larry luis mahmoud mark martin
    matt matthew michael mike mohamed mohammad mohammed muhammad neil nicholas nick nicolas omar patrick paul
    peter philip pierre richard rick robert roger ronald ryan scott sean sergei simon stephen steve steven ted
    thomas tim timothy tom tony vladimir walter william"""),
    "male",
) | dict.fromkeys(
    _set("""alice alison amanda amy angela ann anna anne barbara carol caroline carrie catherine christina christine
    claire deborah diana diane elena elizabeth ellen emily emma fatima fiona hannah helen hillary ida jane
    janet jennifer jessica jill joan julia julie karen kate katherine kathleen laura linda lisa louise lucy
    margaret maria marie martha mary megan melissa michelle nancy natalie nicola nicole olga olivia patricia
    rachel rebecca ruth sandra sara sarah sharon sophie stephanie susan theresa"""),
    "female",
)
HONORIFICS = _set("mr mrs ms miss dr prof sir dame lord lady sen rep gov gen lt col sgt capt rev")
NAME_FILLERS = _set("the of for and on in de inc ltd corp co plc llc jr sr 's ’s")
NAME_QUALIFIERS = _set("north south east west northern southern eastern western central new upper lower")
COUNTRY_ALIASES = {"us": "usa", "america": "usa", "united states": "usa", "united states america": "usa"} | (
    dict.fromkeys(("britain", "great britain", "united kingdom"), "uk")
)

REPORTING = _set("""say tell add state write explain comment announce claim argue note insist warn declare reply
ask tweet continue remark report confirm admit recall respond stress conclude describe call suggest quote""")
LIGHT_VERBS = _set("be have do get go come make take give seem appear become include remain use know think")
ANTICIPATING = _set("seem appear turn happen take look")
WEATHER = _set("rain snow hail drizzle")

SHELL_NOUNS = _set(
    "move decision incident accident action step measure event development deal episode tragedy"
)
"""They name whatever was just done or just happened."""
SPEECH_NOUNS = _set("announcement comment remark statement claim allegation accusation warning")
EMPTY_NOUNS = _set("""order addition fact part lot time way percent % number front behalf response course example
spite place total result kind sort one""")
"""Two phrases with one of these as head seldom corefer."""

ORDINALS = {
    word: rank
    for rank, words in enumerate(
        "first/1st second/2nd third/3rd fourth/4th fifth/5th sixth/6th seventh/7th eighth/8th ninth/9th "
        "tenth/10th next last/previous".split()
    )
    for word in words.split("/")
}
NUMBERS = {
    word: str(value)
    for value, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
        seventeen eighteen nineteen twenty""".split()
    )
} | {
    word: f"{tens}0" for tens, word in enumerate("thirty forty fifty sixty seventy eighty ninety".split(), 3)
}

OF_A_PLACE = _set("""government president parliament capital army military navy police authority economy border coast
constitution population resident citizen minister ministry senate congress mayor governor council north south
east west people official region area province state territory opposition regime public administration""")
OF_AN_ORGANISATION = _set("""spokesman spokeswoman spokesperson chairman chairwoman director executive board staff
employee worker member leader founder headquarters website share shareholder customer manager coach player
fan user management""")
OF_A_VEHICLE = _set("pilot crew passenger driver captain wreckage debris engine cargo recorder cockpit")
OF_AN_EVENT = _set("""victim suspect survivor witness casualty attacker gunman perpetrator winner loser organiser
organizer participant protester demonstrator rescuer investigator toll scene site cause damage death injury
fatality body result outcome aftermath judge jury defendant prosecutor voter""")
SUB_EVENTS = _set("""investigation inquiry search rescue evacuation ceremony vote verdict response recovery cleanup
warning flooding devastation destruction final round hearing""")
RELATIVE_TIMES = _set("later earlier next following previous same that before after")
