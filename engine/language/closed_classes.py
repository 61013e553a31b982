"""The closed word lists that the resolver needs beside WordNet."""

from typing import NamedTuple

from discourse_tui.engine.language.words import DIGITS
from discourse_tui.models.syntax import Token


def listed(words: str) -> frozenset[str]:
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
        "both": Pronoun("both", plural=True),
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
        "no neither": "none",
        "any each every some many several few most more": "some",
    }.items()
    for word in words.split()
}

GENDERS = dict.fromkeys(
    listed("""
    mr sir lord king prince duke emperor pope sheikh man boy father son brother husband uncle nephew
    grandfather grandson boyfriend gentleman spokesman businessman congressman policeman widower
"""),
    "male",
) | dict.fromkeys(
    listed("""
    mrs ms miss dame lady queen princess duchess empress baroness woman girl mother daughter sister wife
    aunt niece grandmother granddaughter girlfriend spokeswoman businesswoman congresswoman policewoman
    chairwoman actress widow
"""),
    "female",
)
GIVEN_NAMES = dict.fromkeys(
    listed("""
    abdul adam ahmed alan albert alexander ali andrew anthony antonio barack ben benjamin bernie bill bob
    boris brian bruce carl carlos charles christopher craig daniel david dennis dmitry donald douglas
    edward eric francis frank gary george gordon greg hassan henry hugo ian ivan jack jacques james jason
    jeff jeremy jim jimmy joe john jonathan jose joseph juan julian keith ken kenneth kevin larry luis
    mahmoud mark martin matt matthew michael mike mohamed mohammad mohammed muhammad neil nicholas nick
    nicolas omar patrick paul peter philip pierre richard rick robert roger ronald ryan scott sean sergei
    simon stephen steve steven ted thomas tim timothy tom tony vladimir walter william
"""),
    "male",
) | dict.fromkeys(
    listed("""
    alice alison amanda amy angela ann anna anne barbara carol caroline carrie catherine christina
    christine claire deborah diana diane elena elizabeth ellen emily emma fatima fiona hannah helen
    hillary ida jane janet jennifer jessica jill joan julia julie karen kate katherine kathleen laura
    linda lisa louise lucy margaret maria marie martha mary megan melissa michelle nancy natalie nicola
    nicole olga olivia patricia rachel rebecca ruth sandra sara sarah sharon sophie stephanie susan
    theresa
"""),
    "female",
)
HONORIFICS = listed("""
    mr mrs ms miss dr prof sir dame lord lady sen rep gov gen lt col sgt capt rev
""")
NAME_FILLERS = listed(
    "the of for and on in de inc ltd corp corporation incorporated limited co plc llc jr sr 's ’s"
)
NAME_QUALIFIERS = listed("""
    north south east west northern southern eastern western central new upper lower
""")
INSTITUTIONS = listed("department district association school university council police hospital airport")
"""A name that ends so starts with its town, and is not known by that word alone as a firm is."""
COUNTRY_ALIASES = {"us": "usa", "america": "usa", "united states": "usa", "united states america": "usa"} | (
    dict.fromkeys(("britain", "great britain", "united kingdom"), "uk")
)

REPORTING = listed("""
    say tell add state write explain comment announce claim argue note insist warn declare reply ask tweet
    continue remark report confirm admit recall respond stress conclude describe call suggest quote
""")
LIGHT_VERBS = listed("""
    be have do get go come make take give seem appear become include remain use know think
""")
STATES = listed("be have come seem know think stand look need mean believe feel face consist belong")
"""Verbs that tell no deed for "the move" or "this" to stand for."""
ANTICIPATING = listed("seem appear turn happen take look")
CERTAINTY = listed("clear unclear unknown certain uncertain")
WEATHER = listed("rain snow hail drizzle")

EMPTY_NOUNS = listed("""
    order addition fact part lot time way percent % number front behalf response course example spite
    place total result kind sort one
""")
"""Two phrases with one of these as head seldom corefer."""

_RANKS = """first/1st second/2nd third/3rd fourth/4th fifth/5th sixth/6th seventh/7th eighth/8th ninth/9th
tenth/10th next last/previous"""
ORDINALS = {word: rank for rank, words in enumerate(_RANKS.split()) for word in words.split("/")}

CONTRASTING = listed("""
    new former previous next earlier later future separate different similar rival subsequent
""")
"""A phrase that adds one of these sets its referent apart from an earlier one."""

MONTHS = listed("""
    january february march april may june july august september october november december
""")
WEEKDAYS = listed("monday tuesday wednesday thursday friday saturday sunday")
RELATIVE_TIMES = listed("later earlier following previous same that")
DEICTIC_TIMES = WEEKDAYS | listed("today yesterday tomorrow tonight this last next ago")


def key(token: Token) -> str:
    """What two words share when they say the same: the lemma, with numbers in plain digits."""
    return DIGITS.get(token.lemma, token.lemma.replace(",", ""))
