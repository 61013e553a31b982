"""The vocabulary of news, where WordNet's senses are too fine or in the wrong order."""

from discourse_tui.engine.language.closed_classes import listed

_HARMS = """
crash accident collision derailment
fire blaze wildfire bushfire inferno
storm hurricane cyclone typhoon depression tornado blizzard
earthquake quake tremor temblor
flood flooding deluge
landslide mudslide avalanche
explosion blast bombing
attack assault raid bombing shooting massacre airstrike
offensive invasion incursion operation assault
war conflict fighting
protest demonstration rally march unrest riot
strike walkout stoppage
outbreak epidemic pandemic
theft robbery heist burglary raid
killing murder assassination shooting stabbing
spill leak
outage blackout
eruption
collapse
sinking
"""
_CONTESTS = """
election poll ballot race primary referendum
match game fixture
competition contest tournament championship
games olympics paralympics
"""
_GATHERINGS = """
festival convention fair expo exhibition
meeting summit conference talk negotiation
exercise drill test
trial
"""
_EVENTS = _HARMS + _CONTESTS + _GATHERINGS
_VEHICLES = """
plane aircraft airplane aeroplane jet airliner jetliner flight boeing airbus
helicopter chopper aircraft
ship vessel boat ferry freighter tanker liner trawler yacht submarine
car vehicle van truck lorry bus
spacecraft craft shuttle capsule probe rover
train tram
"""
_OTHERS = """
bill legislation law act measure
investigation inquiry probe
deal agreement accord pact treaty settlement
ceasefire truce
plan proposal scheme initiative
ruling verdict judgment judgement decision
lawsuit suit case
study research report survey paper
warning alert advisory
call conversation
campaign bid candidacy
company firm
team side squad club
country nation
website site homepage
wreckage debris wreck
problem issue
disease illness virus infection
film movie
painting artwork canvas picture
factory plant facility
"""


def _groups(table: str) -> list[frozenset[str]]:
    return [listed(row) for row in table.splitlines() if row]


_ALL = _groups(_EVENTS) + _groups(_VEHICLES) + _groups(_OTHERS)
KINDRED = {
    word: tuple(sorted(frozenset().union(*(g for g in _ALL if word in g)))) for row in _ALL for word in row
}
"""The words that a reporter uses in turn for one thing, the word itself included."""
EVENTS = listed(_EVENTS)
"""What a story can be about."""
CONTESTS = listed(_CONTESTS)
VEHICLES = listed(_VEHICLES)
STORMS = frozenset(KINDRED["storm"])
"""Before a name they make it a storm's: "Hurricane Ida" is no woman."""

TOLD_BY = {
    "theft": ("steal",),
    "heist": ("steal", "rob"),
    "robbery": ("steal",),
    "blast": ("explode",),
    "shooting": ("fire",),
    "closure": ("close", "shut"),
    "death": ("die",),
}
"""Verbs that tell the event of a noun, but do not share its root."""
STORY_VERBS = listed("""
    crash collide derail explode attack shoot stab erupt collapse sink capsize invade bomb steal
""")

DEEDS = listed("move decision action step measure development gesture")
"""They name whatever was just done."""
RULES = DEEDS | listed("law bill legislation rule regulation policy ban restriction practice tactic")
"""After "such" they are of the kind that does what was just said."""
HAPPENINGS = listed("""
    incident accident event episode tragedy disaster catastrophe ordeal
""")
"""They name whatever the story is about."""
SHELL_NOUNS = DEEDS | HAPPENINGS
SPEECH_NOUNS = listed("""
    announcement comment remark statement claim allegation accusation warning
""")

OF_A_COUNTRY = listed("president parliament army military navy constitution senate congress regime")
OF_A_PLACE = OF_A_COUNTRY | listed("""
    government capital police authority economy border coast population resident citizen ministry mayor
    governor north south east official opposition protester demonstrator voter
""")
OF_AN_ORGANISATION = listed("""
    spokesman spokeswoman spokesperson chairman chairwoman director executive board staff employee member
    founder headquarters shareholder customer manager coach management
""")
OF_A_VEHICLE = listed("""
    pilot crew passenger driver captain wreckage debris engine cargo recorder cockpit hull
""")
_HARMFUL = listed(_HARMS) | STORY_VERBS
_OCCASIONS = CONTESTS | listed(_GATHERINGS)


def _belonging(*rows: tuple[str, frozenset[str]]) -> dict[str, frozenset[str]]:
    return {word: events for words, events in rows for word in words.split()}


ROLES = _belonging(
    ("victim suspect survivor witness casualty attacker gunman perpetrator rescuer investigator", _HARMFUL),
    ("toll scene cause damage death injury fatality aftermath", _HARMFUL),
    ("winner loser finalist outcome", CONTESTS),
    ("organiser organizer participant", _OCCASIONS | frozenset(KINDRED["protest"])),
    ("jury defendant", listed("trial")),
)
"""The events that each noun has a role in: an election has no victims."""
SUB_EVENTS = _belonging(
    ("investigation inquiry search rescue evacuation cleanup devastation destruction", _HARMFUL),
    ("flooding", STORMS),
    ("final half round", CONTESTS),
    ("ceremony", _OCCASIONS),
    ("verdict", listed("trial")),
)
CONSEQUENCES = _belonging(
    ("kill die injure wound survive evacuate rescue destroy damage flood devastate displace", _HARMFUL)
)
"""Verbs for what an event does to people and things."""
