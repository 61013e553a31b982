<?xml version="1.0" encoding="UTF-8"?>
<!-- The events, people and places in this topic are invented. Its judgements and references are model-labelled. -->
<TOPIC t_id="cave-rescue" title="Rescue at the Orlec cave">
  <DOC doc_id="d1">
    <HEADLINE>Seven trapped as storm floods Orlec cave</HEADLINE>
    <DATELINE>2014-05-12</DATELINE>
    <TEXT>
      <S s_id="0">Seven explorers were trapped deep inside <REF MENT_ID="1" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF> on Sunday after torrential rain flooded the only passage to the surface, Valdrian police said.</S>
      <S s_id="1"><REF MENT_ID="2" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="ORLEC CAVE EXPLORERS">The five men and two women</REF> went underground on Friday morning on <REF MENT_ID="3" SYNT_TYPE="NP" ENT_SEM="event" ENT_ID="ORLEC CAVE EXPEDITION">an expedition to map the lower galleries</REF> and had been due back on Saturday night.</S>
      <S s_id="2"><REF MENT_ID="4" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="3" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE EXPEDITION" REPLACEMENT="The Orlec cave expedition" COMM="merge">The expedition</REF> is led by Petra Halvik, 46, a geologist at the University of Sarn.</S>
      <S s_id="3">A colleague who had stayed in the village of Brenholt with a sprained ankle raised the alarm shortly before midnight.</S>
      <S s_id="4">He told officers that he had walked up to the entrance with a flask of soup and heard a noise like a freight train coming from below.</S>
      <S s_id="5">A month's worth of rain fell in six hours, pouring down sinkholes and filling <REF MENT_ID="5" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="1" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the main passage of the Orlec cave" COMM="insertion">the main passage</REF> to the roof.</S>
      <S s_id="6">"<REF MENT_ID="6" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="2" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE EXPLORERS" REPLACEMENT="The Orlec cave explorers" COMM="substitution">They</REF> are stuck down there behind about 300 meters of water," said Anton Reske, the head of the national mountain rescue service.</S>
      <S s_id="7">"We have had no contact, and I am not going to guess at their condition."</S>
      <S s_id="8">Reske said the party was well equipped and carried food for about four days.</S>
      <S s_id="9">Firefighters hope to start pumping on Tuesday, if the forest track can be made firm enough to carry their generators.</S>
      <S s_id="10">Two police divers tried to get through on Sunday afternoon but turned back after 40 meters because of the current.</S>
      <S s_id="11">The storm also brought down power lines across the Tessel valley, leaving some 9,000 households without electricity.</S>
      <S s_id="12">In the nearby town of Ulmitz, rain flooded a railway tunnel and the basement of the district hospital.</S>
      <S s_id="13">A farmer was treated for hypothermia after spending the night on the roof of his tractor.</S>
      <S s_id="14">The cave, discovered by a shepherd in 1908, runs for at least 31 kilometers beneath Mount Grell and is the longest in the country.</S>
      <S s_id="15">Its upper halls are lit and paved, and draw about 60,000 tourists a year.</S>
      <S s_id="16">The lower levels can be entered only with a permit from the Grell National Park, which issues about a dozen each season.</S>
      <S s_id="17">In 1987, three students were trapped for two days in the smaller Lisk cave, on the other side of the mountain, before walking out unaided.</S>
      <S s_id="18">Hydrologists said the Orlec cave drains some 40 square kilometers of bare rock, and that Saturday's cloudburst had flooded it faster than any storm since measurements began in 1961.</S>
      <S s_id="19">Relatives began arriving on Sunday evening and were put up in the village school.</S>
      <S s_id="20">"My brother always says that if anything goes wrong you find somewhere high and you wait," said Dana Korb, whose twin, Emil, is the party's photographer.</S>
      <S s_id="21">Insurers said it was too early to estimate the damage across the region, but that claims for cellars, cars and ruined crops were already arriving at a rate of several hundred an hour.</S>
      <S s_id="22">Forecasters expect showers to continue until the middle of the week.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d2">
    <HEADLINE>Pumps start at flooded cave as Valdria asks for help</HEADLINE>
    <DATELINE>2014-05-14</DATELINE>
    <TEXT>
      <S s_id="0">Firefighters began pumping water from <REF MENT_ID="7" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF> on Tuesday in an effort to reach <REF MENT_ID="8" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="ORLEC CAVE EXPLORERS">seven explorers</REF> cut off underground since the weekend.</S>
      <S s_id="1">By nightfall, six machines were drawing 400,000 liters an hour out of <REF MENT_ID="9" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="7" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE" REPLACEMENT="the Orlec cave" COMM="merge">the cave</REF> and sending it down the hillside through a tangle of orange hoses.</S>
      <S s_id="2">The level had dropped by just 11 centimeters, officials said.</S>
      <S s_id="3">"It is like emptying a bath with a teaspoon while somebody leaves the tap on," said the regional fire chief, Goran Pell.</S>
      <S s_id="4">Soldiers worked through the night to lay gravel on the four-kilometer track from Brenholt, after a truck slid into a ditch on Monday.</S>
      <S s_id="5">Higher up the slope, volunteers used sandbags and plastic sheeting to steer two streams away from cracks in the limestone.</S>
      <S s_id="6">Those streams, swollen by Saturday's downpour, are what flooded <REF MENT_ID="10" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="9" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the lower galleries of the Orlec cave" COMM="insertion">the lower galleries</REF>.</S>
      <S s_id="7">Interior Minister Lena Osk said the government had asked neighboring Estmark whether it could spare a team of specialist divers.</S>
      <S s_id="8">No answer had been received by Tuesday evening, her office said.</S>
      <S s_id="9">Valdria has only four divers certified for such work, and one of them is recovering from surgery.</S>
      <S s_id="10">The park authority closed <REF MENT_ID="11" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF> to tourists on Monday and told those with tickets to apply for refunds.</S>
      <S s_id="11">Hiking trails on the north face of Mount Grell have also been closed because of the risk of landslides.</S>
      <S s_id="12">Friends described <REF MENT_ID="12" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="PETRA HALVIK">Petra Halvik</REF> as a cautious woman who checks every knot twice and has been going underground since she was 14.</S>
      <S s_id="13"><REF MENT_ID="13" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="12" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="PETRA HALVIK" REPLACEMENT="Petra Halvik" COMM="substitution">She</REF> heads the party that is missing in <REF MENT_ID="14" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="11" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE" REPLACEMENT="the Orlec cave" COMM="merge">the cave</REF>, and three of its members are her graduate students.</S>
      <S s_id="14">"If I had to be down there with anybody, I would choose her," said Josef Amsel, a retired professor who supervised her doctorate.</S>
      <S s_id="15">Amsel, who led an expedition to the same galleries in 1994, said there were at least two chambers that stayed dry all year.</S>
      <S s_id="16">The temperature inside is a constant 7 degrees Celsius, and doctors say cold is a greater danger than hunger.</S>
      <S s_id="17">Records kept by the national caving federation show that Halvik, the leader of the current Orlec cave expedition, has logged more than 400 descents without a serious accident to anyone in her care.</S>
      <S s_id="18">A mining company has offered the use of a drilling rig, but the deputy rescue chief, Ilse Varga, said there were no plans to drill for now.</S>
      <S s_id="19">"We would need to know where to aim," she said.</S>
      <S s_id="20">In Ulmitz, crews finished pumping out the hospital basement, and trains were expected to run again by Thursday.</S>
      <S s_id="21">About 200 people attended a candlelit service at the village church.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d3">
    <HEADLINE>Divers find missing explorers alive</HEADLINE>
    <DATELINE>2014-05-17</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="15" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="ORLEC CAVE EXPLORERS">All seven explorers trapped in <REF MENT_ID="16" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF></REF> have been found alive, huddled on a ledge nearly two kilometers from the entrance, officials said on Friday.</S>
      <S s_id="1">Two divers from Estmark who joined <REF MENT_ID="17" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="16" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the rescue operation at the Orlec cave" COMM="insertion">the rescue operation</REF> on Thursday reached them after a five-hour swim through water the color of coffee.</S>
      <S s_id="2">The news was greeted with cheers and car horns in Brenholt, where families have been waiting for almost a week.</S>
      <S s_id="3"><REF MENT_ID="18" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="ESTMARK DIVERS">The pair</REF>, Ruth Calloway and Nils Ferrand, belong to a volunteer club and normally work as a dentist and a software tester.</S>
      <S s_id="4"><REF MENT_ID="19" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="18" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ESTMARK DIVERS" REPLACEMENT="The divers from Estmark" COMM="substitution">They</REF> laid a guide line through <REF MENT_ID="20" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="16" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE" REPLACEMENT="the Orlec cave" COMM="merge">the cave</REF> for other rescuers to follow and left behind blankets, glucose and a field telephone.</S>
      <S s_id="5">"We smelled them before we saw them," Calloway told reporters.</S>
      <S s_id="6">"Then somebody asked, very politely, what day it was."</S>
      <S s_id="7">One of the men has a broken wrist and all are weak, but none is in immediate danger, according to a doctor who spoke to them.</S>
      <S s_id="8">Petra Halvik, who is leading the Orlec cave expedition, had rationed the food to half a cereal bar a day and allowed only one lamp to be lit at a time.</S>
      <S s_id="9"><REF MENT_ID="21" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="ORLEC CAVE EXPLORERS">The group</REF> passed the hours by retelling the plots of films, the doctor said.</S>
      <S s_id="10">Anton Reske, who is directing <REF MENT_ID="22" SYNT_TYPE="NP" ENT_SEM="event" ENT_ID="ORLEC CAVE RESCUE">the rescue</REF>, warned that the hardest part was still to come.</S>
      <S s_id="11">"Finding them is not the same as getting them out," he said.</S>
      <S s_id="12"><REF MENT_ID="23" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="21" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE EXPLORERS" REPLACEMENT="The Orlec cave explorers" COMM="substitution">They</REF> remain cut off by three flooded sections, the longest of which narrows to a slot 45 centimeters high.</S>
      <S s_id="13">Only two of the seven have ever used breathing equipment.</S>
      <S s_id="14">One option is to keep them supplied where they are until the dry season, which usually begins in late June.</S>
      <S s_id="15">Another would be to bore a shaft from the mountainside, about 140 meters above their heads.</S>
      <S s_id="16">Meanwhile, twelve pumps are running around the clock and have lowered the water in <REF MENT_ID="24" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="20" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the first passage of the Orlec cave" COMM="insertion">the first passage</REF> by more than a meter.</S>
      <S s_id="17">The runoff has swamped several hectares of barley, but the owner, Marta Jelen, said she would not ask for compensation.</S>
      <S s_id="18">"Barley grows back," she said.</S>
      <S s_id="19">The state power company has run a temporary line up the valley to feed the pumps draining the Orlec cave, which were burning 6,000 liters of diesel a day.</S>
      <S s_id="20">President Oskar Thule, on a visit to a trade fair abroad, called it the best news of his four years in office.</S>
      <S s_id="21">In a message to the prime minister of Estmark, he thanked that country for the divers it had sent to help at the Orlec cave and invited them to dinner at the palace.</S>
      <S s_id="22">Offers of equipment have come from eleven countries, the Foreign Ministry said.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d4">
    <HEADLINE>Drilling begins above Orlec cave</HEADLINE>
    <DATELINE>2014-05-19</DATELINE>
    <TEXT>
      <S s_id="0">Rescue crews started <REF MENT_ID="25" SYNT_TYPE="NP" ENT_SEM="event" ENT_ID="DRILLING">drilling into Mount Grell</REF> on Sunday, hoping to open a second route to the seven people stranded in <REF MENT_ID="26" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF> below.</S>
      <S s_id="1">The 28-ton rig, lent by the Korvath copper mine, was flown up in pieces by army helicopters and assembled in a clearing.</S>
      <S s_id="2">By evening the crew had <EXT_MENT ID="27"><REF MENT_ID="28" SYNT_TYPE="VP" ENT_SEM="event" ANTE_ID="26" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" TO_REPLACE="27" REPLACEMENT="bored through 35 meters of limestone above the Orlec cave" COMM="insertion">bored</REF> through 35 meters of limestone</EXT_MENT>.</S>
      <S s_id="3">The first hole will be only as wide as a dinner plate, enough for air, hot food and dry clothing.</S>
      <S s_id="4">Widening it to take a person could require another three weeks.</S>
      <S s_id="5">"We are aiming at a room the size of a tennis court with a map drawn twenty years ago," said the chief engineer, Pavel Drum.</S>
      <S s_id="6">Drum helped to drill an escape shaft at the Korvath mine in 2003, when nine miners were trapped by a rockfall.</S>
      <S s_id="7">Some geologists have warned that vibration could loosen slabs in the roof of the chamber.</S>
      <S s_id="8">The decision was taken after instruments showed that oxygen on the ledge had fallen to 17 percent, from the normal 21.</S>
      <S s_id="9"><REF MENT_ID="29" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="ESTMARK DIVERS">Estmark's diving team</REF>, which has been part of the Orlec cave rescue since Thursday and has grown to eight, is camped in a hayfield beside the entrance.</S>
      <S s_id="10"><REF MENT_ID="30" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="29" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ESTMARK DIVERS" REPLACEMENT="The divers from Estmark" COMM="substitution">Its members</REF> have made eleven trips through <REF MENT_ID="31" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="26" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE" REPLACEMENT="the Orlec cave" COMM="merge">the cave</REF> since Friday, ferrying soup, batteries and medicine to the ledge.</S>
      <S s_id="11">Each round trip takes about nine hours.</S>
      <S s_id="12">The first letters from below reached the families on Saturday, written in pencil on pages torn from a survey notebook.</S>
      <S s_id="13">"Please feed the cat and do not let anyone tidy my desk," wrote Tomas Weil, 24, the youngest of the party.</S>
      <S s_id="14">In her own note, <REF MENT_ID="32" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="PETRA HALVIK">Petra Halvik</REF> apologized to the parents of her students.</S>
      <S s_id="15">"<REF MENT_ID="33" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="32" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="PETRA HALVIK" REPLACEMENT="I, Petra Halvik," COMM="substitution">I</REF> am the leader of <REF MENT_ID="34" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="31" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="this expedition to the Orlec cave" COMM="insertion">this expedition</REF>, and the responsibility lies with nobody else," she wrote.</S>
      <S s_id="16">The families replied in a joint letter that they did not blame her.</S>
      <S s_id="17">The education ministry said that the three students would be allowed to take their final examinations in the autumn, after their university was inundated with calls from members of the public.</S>
      <S s_id="18">Brenholt, which has 340 inhabitants and one shop, is now host to some 900 rescuers and 300 journalists.</S>
      <S s_id="19">The bakery has been giving away bread since Wednesday, and a barber from Ulmitz is offering free haircuts behind the command tent.</S>
      <S s_id="20">With the Orlec cave closed to tourists by order of the park authority, its ticket office has become a first aid post and its souvenir shop a store for air cylinders.</S>
      <S s_id="21">Police denied a report on social media that a diver had drowned, and asked the public to stop spreading rumors.</S>
      <S s_id="22">More rain is forecast for next weekend, and officials fear it could flood the ledge itself.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d5">
    <HEADLINE>Rescue diver dies in Orlec cave</HEADLINE>
    <DATELINE>2014-05-21</DATELINE>
    <TEXT>
      <S s_id="0">A volunteer diver died early on Tuesday while placing air tanks along the escape route in <REF MENT_ID="35" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF>, the first fatality of <REF MENT_ID="36" SYNT_TYPE="NP" ENT_SEM="event" ENT_ID="ORLEC CAVE RESCUE">the nine-day rescue</REF>.</S>
      <S s_id="1">Officials named him as <REF MENT_ID="37" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="MILO TARRANT">Milo Tarrant</REF>, 38, a former sergeant in the Valdrian navy.</S>
      <S s_id="2"><REF MENT_ID="38" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="37" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="MILO TARRANT" REPLACEMENT="Diver Milo Tarrant" COMM="substitution">He</REF> lost consciousness on the way back from the ledge and was pronounced dead at <REF MENT_ID="39" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="35" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the entrance of the Orlec cave" COMM="insertion">the entrance</REF> at 2:40 a.m.</S>
      <S s_id="3">His partner on the dive, one of the Estmark volunteers working in <REF MENT_ID="40" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="35" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE" REPLACEMENT="the Orlec cave" COMM="merge">the cave</REF>, towed him for 200 meters and tried for half an hour to revive him.</S>
      <S s_id="4">The cause of <REF MENT_ID="41" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="38" REF_TYPE="Bridging anaphora" REL_SEM="Event-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the death of diver Milo Tarrant in the Orlec cave rescue" COMM="insertion">the death</REF> is not yet known, though investigators are examining a valve on his equipment.</S>
      <S s_id="5">Tarrant left the navy in 2011 and ran a boat repair yard in the port of Selm.</S>
      <S s_id="6">He had driven to Brenholt without being asked, sleeping in his van for the first three nights.</S>
      <S s_id="7">"He saw it on the news and started looking for his car keys," his wife, Irena, told state radio.</S>
      <S s_id="8">The couple have two daughters, aged six and nine.</S>
      <S s_id="9">Flags at the rescue camp were lowered, and work stopped for a minute at noon.</S>
      <S s_id="10">"This is a black day, but tomorrow we will go back in," said Anton Reske, the rescue chief, whose voice broke several times.</S>
      <S s_id="11">He said the seven explorers, now in their tenth day <EXT_MENT ID="42"><REF MENT_ID="43" SYNT_TYPE="VP" ENT_SEM="event" ANTE_ID="40" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" TO_REPLACE="42" REPLACEMENT="trapped underground in the Orlec cave" COMM="insertion">trapped</REF> underground</EXT_MENT>, had not been told.</S>
      <S s_id="12">The accident has sharpened doubts about whether weakened beginners could survive a journey that defeated a professional.</S>
      <S s_id="13">The national medical association, which had earlier urged caution, said in a statement that anyone attempting the swim after ten days of cold and hunger would face a considerable risk of heart failure.</S>
      <S s_id="14">Cave diving is among the most dangerous of sports, because a swimmer in trouble cannot simply rise to the surface.</S>
      <S s_id="15">Two divers died in 2009 while exploring a flooded quarry near Selm.</S>
      <S s_id="16">There was a further setback on the mountainside, where the bit snapped 96 meters down <REF MENT_ID="44" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="40" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the shaft that crews have been drilling above the Orlec cave" COMM="insertion">the shaft that crews have been drilling</REF>.</S>
      <S s_id="17">A replacement is being sent by road but will not arrive before Thursday.</S>
      <S s_id="18">Engineers said the pumps had so far removed 90 million liters from <REF MENT_ID="45" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF>, enough to fill 36 Olympic swimming pools.</S>
      <S s_id="19">The first of the three submerged sections can now be crossed by wading.</S>
      <S s_id="20">The army said that the drilling into the mountain over the Orlec cave, now in its third day, had tied up half of its heavy helicopters and forced it to postpone an exercise.</S>
      <S s_id="21">The weather service said a new front would probably reach the valley on Saturday night.</S>
      <S s_id="22">Asked whether he would order an evacuation before then, Reske said that he would decide when he had slept.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d6">
    <HEADLINE>All seven brought out of Orlec cave</HEADLINE>
    <DATELINE>2014-05-24</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="46" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="ORLEC CAVE EXPLORERS">The seven explorers</REF> who spent 13 days trapped in <REF MENT_ID="47" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF> were brought safely to the surface on Friday, hours ahead of a new storm.</S>
      <S s_id="1">The first, Tomas Weil, was carried into daylight on a stretcher at 9:15 a.m. and asked for a cheese sandwich.</S>
      <S s_id="2"><REF MENT_ID="48" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="46" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE EXPLORERS" REPLACEMENT="The other six Orlec cave explorers" COMM="merge">The other six</REF> followed at intervals of about an hour, and by evening the whole party was out and recovering in hospital.</S>
      <S s_id="3">As head of <REF MENT_ID="49" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="47" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the Orlec cave expedition" COMM="insertion">the expedition</REF>, Petra Halvik insisted on being the last to leave.</S>
      <S s_id="4">"<REF MENT_ID="50" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="48" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE EXPLORERS" REPLACEMENT="The Orlec cave explorers" COMM="substitution">They</REF> are all out, they are all alive, and I am going to have a beer," said Anton Reske, who ran <REF MENT_ID="51" SYNT_TYPE="NP" ENT_SEM="event" ENT_ID="ORLEC CAVE RESCUE">the rescue</REF>.</S>
      <S s_id="5">Each of them wore a full face mask and was given a mild sedative to prevent panic.</S>
      <S s_id="6">Eight divers from Estmark and three from Valdria passed them from hand to hand through <REF MENT_ID="52" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="47" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the submerged sections of the Orlec cave" COMM="insertion">the submerged sections</REF>.</S>
      <S s_id="7">Beyond the water, a chain of 150 soldiers and volunteers hauled the stretchers up a series of muddy shafts.</S>
      <S s_id="8">The worst moment came when one man's harness snagged in the narrowest slot and had to be cut away by touch.</S>
      <S s_id="9">Reske said the attempt had been possible only because ten days of pumping had opened air pockets along <REF MENT_ID="53" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="47" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the route out of the Orlec cave" COMM="insertion">the route</REF>.</S>
      <S s_id="10"><REF MENT_ID="54" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="47" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="The drilling on the mountain above the Orlec cave" COMM="insertion">The drilling on the mountain</REF> was abandoned on Thursday, 44 meters short of the chamber.</S>
      <S s_id="11">Doctors in Ulmitz said the patients had lost an average of seven kilograms and that two had mild lung infections.</S>
      <S s_id="12">They will wear dark glasses for several days and, for now, may see their families only through a window.</S>
      <S s_id="13">Church bells rang across the Tessel valley, and in the capital a session of parliament was interrupted by applause.</S>
      <S s_id="14">The celebrations were tempered by grief for Milo Tarrant, the diver who lost his life in <REF MENT_ID="55" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="51" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE RESCUE" REPLACEMENT="the Orlec cave rescue" COMM="merge">the operation</REF> on Tuesday.</S>
      <S s_id="15">Many rescuers had written his initials on their helmets.</S>
      <S s_id="16">President Oskar Thule said on television that the country had been shown what it was capable of.</S>
      <S s_id="17">He promised that everyone who had lent a truck, a field or a spare bed would be repaid.</S>
      <S s_id="18">By dusk, workers were already rolling up hoses and loading generators as the first thunder sounded.</S>
      <S s_id="19">Television stations in more than forty countries interrupted their programs to report that the explorers trapped in the Orlec cave had all come out alive, and the state broadcaster's website crashed twice.</S>
      <S s_id="20">The government has not said what the effort cost, but one newspaper put the figure at 14 million crowns.</S>
      <S s_id="21">Prosecutors said they would open a routine inquiry next week.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d7">
    <HEADLINE>Survivors describe ordeal underground</HEADLINE>
    <DATELINE>2014-06-03</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="56" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="ORLEC CAVE EXPLORERS">The seven explorers rescued from <REF MENT_ID="57" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF></REF> spoke in public for the first time on Monday, ten days after they emerged alive.</S>
      <S s_id="1">Thin but cheerful, they walked into a lecture hall at the University of Sarn to a standing ovation.</S>
      <S s_id="2">They said the first sign of trouble was a cold wind, followed by a popping in their ears.</S>
      <S s_id="3">Within twenty minutes, rainwater from the storm overhead had turned an ankle-deep stream into a torrent that filled <REF MENT_ID="58" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="57" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the tunnel of the Orlec cave" COMM="insertion">the tunnel</REF> behind them.</S>
      <S s_id="4">"We dropped everything except the food bag and climbed," said Emil Korb, the photographer, who lost two cameras.</S>
      <S s_id="5">"When we looked down, the way home was gone, and <REF MENT_ID="59" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="56" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE EXPLORERS" REPLACEMENT="we explorers" COMM="substitution">we</REF> had no way out of <REF MENT_ID="60" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="57" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE" REPLACEMENT="the Orlec cave" COMM="merge">the cave</REF>."</S>
      <S s_id="6">They drank water that dripped from the ceiling and slept in a heap, changing places every hour so that nobody stayed on the outside.</S>
      <S s_id="7">Korb said the darkness had played tricks on them, and that several had heard dogs barking or a radio playing.</S>
      <S s_id="8">Although <REF MENT_ID="61" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="63" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Forward" ENT_ID="PETRA HALVIK" REPLACEMENT="Petra Halvik" COMM="substitution">she</REF> had been in command of <REF MENT_ID="62" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="60" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the trip into the Orlec cave" COMM="insertion">the trip</REF>, every big decision was put to a vote, the students said.</S>
      <S s_id="9"><REF MENT_ID="63" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="PETRA HALVIK">Petra Halvik</REF>, sitting at the end of the table, said little until she was asked about the weather.</S>
      <S s_id="10">She said the forecast she read at breakfast on the day they set out had mentioned only light showers.</S>
      <S s_id="11">The weather service issued <REF MENT_ID="64" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="STORM WARNING">a storm warning</REF> at 7:50 that morning, more than an hour before the party went underground.</S>
      <S s_id="12">"<REF MENT_ID="65" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="64" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="STORM WARNING" REPLACEMENT="The storm warning" COMM="substitution">It</REF> never got to <REF MENT_ID="66" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="59" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE EXPLORERS" REPLACEMENT="the Orlec cave explorers" COMM="substitution">us</REF>," Halvik said.</S>
      <S s_id="13">"We are not heroes, and we are quite capable of spending a wet weekend playing cards."</S>
      <S s_id="14">The Sarn Gazette reported last week that the storm warning had reached police stations, campsites and even a golf club, but not the expedition preparing to enter the Orlec cave.</S>
      <S s_id="15">The park authority declined to comment while prosecutors are examining the matter.</S>
      <S s_id="16">The group wept on learning in hospital that a diver had drowned while working to save <REF MENT_ID="67" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="66" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE EXPLORERS" REPLACEMENT="the Orlec cave explorers" COMM="substitution">them</REF>, a psychologist said.</S>
      <S s_id="17">They plan to visit his family in Selm later this month.</S>
      <S s_id="18">Five of the seven said they expected to go caving again, though Tomas Weil said he had promised his mother to take up tennis.</S>
      <S s_id="19">A fund set up for the daughters of Milo Tarrant, the diver who died during the Orlec cave rescue, has so far received 1.1 million crowns, much of it in small donations.</S>
      <S s_id="20">The survivors have turned down several offers from film producers and asked to be left in peace.</S>
      <S s_id="21">The survey notebooks, which survived in a sealed drum, record 1,400 meters of previously unknown passages.</S>
      <S s_id="22">The largest new chamber is to be named Tarrant Hall.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d8">
    <HEADLINE>Inquiry blames park for lost warning</HEADLINE>
    <DATELINE>2014-09-18</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="68" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="STORM WARNING">A storm warning</REF> that could have kept seven people out of <REF MENT_ID="69" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF> in May was never passed on to <REF MENT_ID="70" SYNT_TYPE="NP" ENT_SEM="event" ENT_ID="ORLEC CAVE EXPEDITION">their expedition</REF>, an official inquiry reported on Wednesday.</S>
      <S s_id="1">The 212-page report describes the Grell National Park as understaffed and its safety procedures as "largely imaginary."</S>
      <S s_id="2"><REF MENT_ID="71" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="68" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="STORM WARNING" REPLACEMENT="The storm alert" COMM="merge">The alert</REF> was faxed to a ranger station that is not staffed on Fridays, and lay there unread while <REF MENT_ID="72" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="70" REF_TYPE="Bridging anaphora" REL_SEM="Participant" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the explorers of the Orlec cave expedition" COMM="insertion">the explorers</REF> set off knowing nothing of it.</S>
      <S s_id="3">A separate warning about high winds did reach a climbing school on the same mountain, which canceled its classes.</S>
      <S s_id="4">The next day, 118 millimeters of rain fell and <REF MENT_ID="73" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="69" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE" REPLACEMENT="the Orlec cave" COMM="merge">the cave</REF> flooded as a result, trapping the party for almost two weeks.</S>
      <S s_id="5">The panel, led by retired judge Helena Brandt, heard from 64 witnesses over the summer.</S>
      <S s_id="6">It found no fault with Halvik, the leader of <REF MENT_ID="74" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="70" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE EXPEDITION" REPLACEMENT="the Orlec cave expedition" COMM="merge">the expedition</REF>, and said her discipline had probably saved lives.</S>
      <S s_id="7">It rejected a claim by the park's lawyers that she had been warned in person and had chosen to go ahead.</S>
      <S s_id="8">The report also concluded that a faulty valve killed the diver Milo Tarrant during <REF MENT_ID="75" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="73" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the Orlec cave rescue" COMM="insertion">the rescue</REF>.</S>
      <S s_id="9">The valve's manufacturer disputed the finding and said the part had not been serviced for three years.</S>
      <S s_id="10">Brandt praised the rescuers' courage but said that four agencies had spent the first two days arguing about who was in charge.</S>
      <S s_id="11">She called the 3 million crowns spent on boring into the mountain above <REF MENT_ID="76" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="73" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE" REPLACEMENT="the Orlec cave" COMM="merge">the cave</REF> "an understandable mistake."</S>
      <S s_id="12">By contrast, she described the pumping of water from the Orlec cave and the help given there by divers from Estmark as the two things without which nobody would have survived.</S>
      <S s_id="13">Her 27 recommendations include water gauges linked to sirens and a permanent national cave rescue unit.</S>
      <S s_id="14">The park's director, Viktor Lanz, resigned an hour after the report was published.</S>
      <S s_id="15">In a statement, he said he had asked for more rangers in each of the last five budgets.</S>
      <S s_id="16">The environment committee of parliament will hold its own hearings next month into why the storm warning was not delivered to the Orlec cave expedition, which Halvik led.</S>
      <S s_id="17">Opposition parties demanded that the environment minister go as well.</S>
      <S s_id="18">The minister, Karel Stroh, said he would stay, and announced that he was extending the ban on visits to <REF MENT_ID="77" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="76" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE" REPLACEMENT="the Orlec cave" COMM="merge">the cave</REF> that he imposed in the spring.</S>
      <S s_id="19">He said he had no intention of closing the country's other show caves.</S>
      <S s_id="20">Irena Tarrant, the diver's widow, said she had not decided whether to sue.</S>
      <S s_id="21">"I have read it twice, and he is still not in the kitchen," she said.</S>
      <S s_id="22">Prosecutors have until December to say whether anyone will be charged.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d9">
    <HEADLINE>A year on, cave village waits for tourists</HEADLINE>
    <DATELINE>2015-05-23</DATELINE>
    <TEXT>
      <S s_id="0">A year after the world's cameras left Brenholt, <REF MENT_ID="78" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF> is still shut to the public by government order, and the village is running out of patience.</S>
      <S s_id="1">Officials padlocked a steel gate across <REF MENT_ID="79" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="78" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the entrance of the Orlec cave" COMM="insertion">the entrance</REF> last June and have let in nobody but a few scientists since.</S>
      <S s_id="2"><REF MENT_ID="80" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="78" REF_TYPE="Bridging anaphora" REL_SEM="Event-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="The official closure of the Orlec cave to visitors" COMM="insertion">The closure</REF> has cost the valley about 80 jobs, according to the local chamber of commerce.</S>
      <S s_id="3">Two of the three guesthouses are for sale, and the bakery now opens only in the mornings.</S>
      <S s_id="4">"People drive up, take a picture of the gate and drive away again," said the mayor, Ludvik Haas.</S>
      <S s_id="5">"They do not even stop for coffee."</S>
      <S s_id="6">Haas argues that the paved upper halls lie 200 meters above the highest level that the water has ever reached.</S>
      <S s_id="7">The Environment Ministry says that tours can resume once sirens are installed, but the contract has been held up by a dispute between bidders.</S>
      <S s_id="8">Business is brisk at the Lisk cave across the mountain, where ticket sales have doubled.</S>
      <S s_id="9">The government shut the Orlec cave to visitors after heavy rain flooded it last May, trapping a party of explorers and setting off the largest emergency operation in Valdria's peacetime history.</S>
      <S s_id="10">The quarrel was set aside on Saturday, when about 2,000 people gathered to mark the anniversary of <REF MENT_ID="81" SYNT_TYPE="NP" ENT_SEM="event" ENT_ID="ORLEC CAVE RESCUE">the rescue</REF>.</S>
      <S s_id="11">All seven of <REF MENT_ID="82" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="ORLEC CAVE EXPLORERS">the explorers</REF> who were pulled alive from <REF MENT_ID="83" SYNT_TYPE="NP" ENT_SEM="main location" ENT_ID="ORLEC CAVE">the Orlec cave</REF> attended, one of them with a three-week-old son.</S>
      <S s_id="12">They unveiled a bronze statue of Milo Tarrant, the only diver to die in <REF MENT_ID="84" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="81" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE RESCUE" REPLACEMENT="the Orlec cave rescue" COMM="merge">the effort to save them</REF>.</S>
      <S s_id="13">It shows him sitting on a rock, pulling on a fin.</S>
      <S s_id="14">President Oskar Thule presented medals to the eight Estmark divers for their part in <REF MENT_ID="85" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="84" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ORLEC CAVE RESCUE" REPLACEMENT="the Orlec cave rescue" COMM="merge">the operation</REF>.</S>
      <S s_id="15">One of them, Ruth Calloway, said she would keep hers in the waiting room of her dental practice to distract the patients.</S>
      <S s_id="16">The unfinished hole that rescuers drilled into the mountain above the Orlec cave has been capped with a manhole cover, on which hikers have taken to leaving coins.</S>
      <S s_id="17">Petra Halvik, who now chairs the geology department at Sarn, did not make a speech.</S>
      <S s_id="18">She is due to lead an expedition to a glacier cave in the far north next spring.</S>
      <S s_id="19">Anton Reske retired from the mountain rescue service in January and keeps bees.</S>
      <S s_id="20">He said the national cave unit promised after the inquiry so far consisted of a logo and a part-time secretary.</S>
      <S s_id="21">In the field below the village, Marta Jelen's barley has come up thicker than ever.</S>
      <S s_id="22">She puts it down to the silt.</S>
    </TEXT>
  </DOC>
  <HYPOTHESES>
    <H h_id="1">
      <H_sentence>Explorers were trapped in the Orlec cave.</H_sentence>
      <text doc_id="d1" s_id="0" evaluation="YES"/>
      <text doc_id="d1" s_id="6" evaluation="YES"/>
      <text doc_id="d2" s_id="0" evaluation="YES"/>
      <text doc_id="d3" s_id="0" evaluation="YES"/>
      <text doc_id="d3" s_id="12" evaluation="YES"/>
      <text doc_id="d4" s_id="0" evaluation="YES"/>
      <text doc_id="d5" s_id="11" evaluation="YES"/>
      <text doc_id="d6" s_id="0" evaluation="YES"/>
      <text doc_id="d6" s_id="19" evaluation="YES"/>
      <text doc_id="d7" s_id="0" evaluation="YES"/>
      <text doc_id="d7" s_id="5" evaluation="YES"/>
      <text doc_id="d8" s_id="4" evaluation="YES"/>
      <text doc_id="d9" s_id="9" evaluation="YES"/>
      <text doc_id="d9" s_id="11" evaluation="YES"/>
    </H>
    <H h_id="2">
      <H_sentence>Rain caused flooding in the Orlec cave.</H_sentence>
      <text doc_id="d1" s_id="0" evaluation="YES"/>
      <text doc_id="d1" s_id="5" evaluation="YES"/>
      <text doc_id="d1" s_id="18" evaluation="YES"/>
      <text doc_id="d2" s_id="6" evaluation="YES"/>
      <text doc_id="d7" s_id="3" evaluation="YES"/>
      <text doc_id="d8" s_id="4" evaluation="YES"/>
      <text doc_id="d9" s_id="9" evaluation="YES"/>
    </H>
    <H h_id="3">
      <H_sentence>Petra Halvik was in charge of the Orlec cave expedition.</H_sentence>
      <text doc_id="d1" s_id="2" evaluation="YES"/>
      <text doc_id="d2" s_id="13" evaluation="YES"/>
      <text doc_id="d2" s_id="17" evaluation="YES"/>
      <text doc_id="d3" s_id="8" evaluation="YES"/>
      <text doc_id="d4" s_id="15" evaluation="YES"/>
      <text doc_id="d6" s_id="3" evaluation="YES"/>
      <text doc_id="d7" s_id="8" evaluation="YES"/>
      <text doc_id="d8" s_id="6" evaluation="YES"/>
      <text doc_id="d8" s_id="16" evaluation="YES"/>
    </H>
    <H h_id="4">
      <H_sentence>Water was pumped out of the Orlec cave.</H_sentence>
      <text doc_id="d2" s_id="0" evaluation="YES"/>
      <text doc_id="d2" s_id="1" evaluation="YES"/>
      <text doc_id="d3" s_id="16" evaluation="YES"/>
      <text doc_id="d3" s_id="19" evaluation="YES"/>
      <text doc_id="d5" s_id="18" evaluation="YES"/>
      <text doc_id="d6" s_id="9" evaluation="YES"/>
      <text doc_id="d8" s_id="12" evaluation="YES"/>
    </H>
    <H h_id="5">
      <H_sentence>Divers from Estmark took part in the Orlec cave rescue.</H_sentence>
      <text doc_id="d3" s_id="1" evaluation="YES"/>
      <text doc_id="d3" s_id="4" evaluation="YES"/>
      <text doc_id="d3" s_id="21" evaluation="YES"/>
      <text doc_id="d4" s_id="9" evaluation="YES"/>
      <text doc_id="d4" s_id="10" evaluation="YES"/>
      <text doc_id="d5" s_id="3" evaluation="YES"/>
      <text doc_id="d6" s_id="6" evaluation="YES"/>
      <text doc_id="d8" s_id="12" evaluation="YES"/>
      <text doc_id="d9" s_id="14" evaluation="YES"/>
    </H>
    <H h_id="6">
      <H_sentence>A diver died during the Orlec cave rescue.</H_sentence>
      <text doc_id="d5" s_id="0" evaluation="YES"/>
      <text doc_id="d5" s_id="2" evaluation="YES"/>
      <text doc_id="d5" s_id="4" evaluation="YES"/>
      <text doc_id="d6" s_id="14" evaluation="YES"/>
      <text doc_id="d7" s_id="16" evaluation="YES"/>
      <text doc_id="d7" s_id="19" evaluation="YES"/>
      <text doc_id="d8" s_id="8" evaluation="YES"/>
      <text doc_id="d9" s_id="12" evaluation="YES"/>
    </H>
    <H h_id="7">
      <H_sentence>Rescuers drilled into the mountain above the Orlec cave.</H_sentence>
      <text doc_id="d4" s_id="0" evaluation="YES"/>
      <text doc_id="d4" s_id="2" evaluation="YES"/>
      <text doc_id="d5" s_id="16" evaluation="YES"/>
      <text doc_id="d5" s_id="20" evaluation="YES"/>
      <text doc_id="d6" s_id="10" evaluation="YES"/>
      <text doc_id="d8" s_id="11" evaluation="YES"/>
      <text doc_id="d9" s_id="16" evaluation="YES"/>
    </H>
    <H h_id="8">
      <H_sentence>The Orlec cave explorers got out alive.</H_sentence>
      <text doc_id="d6" s_id="0" evaluation="YES"/>
      <text doc_id="d6" s_id="2" evaluation="YES"/>
      <text doc_id="d6" s_id="4" evaluation="YES"/>
      <text doc_id="d6" s_id="19" evaluation="YES"/>
      <text doc_id="d7" s_id="0" evaluation="YES"/>
      <text doc_id="d9" s_id="11" evaluation="YES"/>
    </H>
    <H h_id="9">
      <H_sentence>The authorities closed the Orlec cave to visitors.</H_sentence>
      <text doc_id="d2" s_id="10" evaluation="YES"/>
      <text doc_id="d4" s_id="20" evaluation="YES"/>
      <text doc_id="d8" s_id="18" evaluation="YES"/>
      <text doc_id="d9" s_id="0" evaluation="YES"/>
      <text doc_id="d9" s_id="1" evaluation="YES"/>
      <text doc_id="d9" s_id="2" evaluation="YES"/>
      <text doc_id="d9" s_id="9" evaluation="YES"/>
    </H>
    <H h_id="10">
      <H_sentence>A storm warning failed to reach the Orlec cave expedition.</H_sentence>
      <text doc_id="d7" s_id="12" evaluation="YES"/>
      <text doc_id="d7" s_id="14" evaluation="YES"/>
      <text doc_id="d8" s_id="0" evaluation="YES"/>
      <text doc_id="d8" s_id="2" evaluation="YES"/>
      <text doc_id="d8" s_id="16" evaluation="YES"/>
    </H>
  </HYPOTHESES>
</TOPIC>
