"""The vocabulary of news, where WordNet's senses are too fine or in the wrong order."""

from discourse_tui.engine.resolver.words import listed

_EVENTS = """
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
election poll ballot race primary referendum
match game fixture
competition contest tournament championship
games olympics paralympics
festival convention fair expo exhibition
meeting summit conference talk negotiation
exercise drill test
outbreak epidemic pandemic
theft robbery heist burglary raid
killing murder assassination shooting stabbing
spill leak
outage blackout
eruption
collapse
sinking
trial
"""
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
    return [listed(row) for row in table.strip().splitlines()]


_ALL = _groups(_EVENTS) + _groups(_VEHICLES) + _groups(_OTHERS)
KINDRED = {
    word: tuple(sorted(frozenset().union(*(g for g in _ALL if word in g)))) for row in _ALL for word in row
}
"""The words that a reporter uses in turn for one thing, the word itself included."""
EVENTS = listed(_EVENTS)
"""What a story can be about."""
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
HAPPENINGS = listed("""
    incident accident event episode tragedy disaster catastrophe ordeal
""")
"""They name whatever the story is about."""
SHELL_NOUNS = DEEDS | HAPPENINGS
SPEECH_NOUNS = listed("""
    announcement comment remark statement claim allegation accusation warning
""")

OF_A_PLACE = listed("""
    government president parliament capital army military navy police authority economy border coast
    constitution population resident citizen ministry senate congress mayor governor north south east west
    official opposition regime protester demonstrator voter
""")
OF_AN_ORGANISATION = listed("""
    spokesman spokeswoman spokesperson chairman chairwoman director executive board staff employee member
    founder headquarters shareholder customer manager coach management
""")
OF_A_VEHICLE = listed("""
    pilot crew passenger driver captain wreckage debris engine cargo recorder cockpit hull
""")
OF_AN_EVENT = listed("""
    victim suspect survivor witness casualty attacker gunman perpetrator winner loser finalist organiser
    organizer participant rescuer investigator toll scene cause damage death injury fatality aftermath
    outcome jury defendant
""")
SUB_EVENTS = listed("""
    investigation inquiry search rescue evacuation ceremony verdict cleanup flooding devastation
    destruction final half round
""")
CONSEQUENCES = listed("""
    kill die injure wound survive evacuate rescue destroy damage flood devastate displace
""")
"""Verbs for what an event does to people and things."""
