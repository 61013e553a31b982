<?xml version="1.0" encoding="UTF-8"?>
<!-- The events, people and places in this topic are invented. Its judgements and references are model-labelled. -->
<TOPIC t_id="tram-strike" title="Tram strike in Calvera">
  <DOC doc_id="d1">
    <HEADLINE>Calvera unveils plan for trams without drivers</HEADLINE>
    <DATELINE>2018-09-05</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="1" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="CALVERA TRANSIT">Calvera Transit</REF> announced on Tuesday that it intends to run driverless trams on four of the city's eleven lines within five years.</S>
      <S s_id="1"><REF MENT_ID="2" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="1" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRANSIT" REPLACEMENT="Calvera Transit" COMM="substitution">The company</REF> wants to buy 60 automated vehicles that need nobody at the controls, starting with the airport route in 2021.</S>
      <S s_id="2">Its chief executive, Henrik Dault, said the change would save 35 million florins a year and allow services to run all night.</S>
      <S s_id="3">"A computer does not get tired, and it does not look at its phone," Dault said at a presentation in the Eastgate depot.</S>
      <S s_id="4">About 380 of the 1,100 driving jobs would disappear, mostly through retirement.</S>
      <S s_id="5">Those who remain would have their wages frozen for three years to help pay for the equipment.</S>
      <S s_id="6"><REF MENT_ID="3" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="TRAM DRIVERS' UNION">The tram drivers' union</REF> said it had learned of the proposal from a caterer hired for the event.</S>
      <S s_id="7"><REF MENT_ID="4" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="3" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="The president of the tram drivers' union" COMM="insertion">Its president</REF>, Rosa Imbert, called it "an insult with a slide show attached."</S>
      <S s_id="8">She said members would be balloted this month and could go on strike in October.</S>
      <S s_id="9">"Last year our people found eleven lost children and delivered a baby," she said.</S>
      <S s_id="10">"I would like to see the software do that."</S>
      <S s_id="11">The network carries 620,000 passengers on a typical weekday, more than the city's buses and suburban trains combined.</S>
      <S s_id="12">It has lost money every year since 2009 and owes 410 million florins, much of it for an extension to a stadium that was never built.</S>
      <S s_id="13">Fares have risen three times in four years.</S>
      <S s_id="14">Driverless trains have operated on the metro in the capital, Orsenna, since 2012, but they run in tunnels, away from traffic.</S>
      <S s_id="15">Engineers say that streets full of pedestrians, dogs and delivery vans are a much harder problem.</S>
      <S s_id="16">A trial in the northern city of Halm was suspended last winter after a vehicle repeatedly braked for snowmen.</S>
      <S s_id="17">Mayor Teodor Vance, who faces an election in May, said the idea deserved "a calm and thorough look."</S>
      <S s_id="18">The city owns 70 percent of the operator, and a pension fund holds the rest.</S>
      <S s_id="19">The national transport regulator, which would have to approve any such vehicle before it carried passengers, said that it had not yet received an application and had no rules under which to judge one.</S>
      <S s_id="20">Passengers at the Cathedral stop had mixed views.</S>
      <S s_id="21">"I don't care if it is driven by a goat, as long as it comes," said Pia Lorenz, a nurse.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d2">
    <HEADLINE>Tram strike brings Calvera to a halt</HEADLINE>
    <DATELINE>2018-10-09</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="5" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="CALVERA TRAM DRIVERS">Tram drivers in <REF MENT_ID="6" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="CALVERA">Calvera</REF></REF> walked off the job on Monday, shutting down the entire network for the first time in 31 years.</S>
      <S s_id="1">The stoppage began at 4 a.m. and has no end date.</S>
      <S s_id="2">All 240 vehicles stayed in their depots, where pickets warmed their hands over oil drums and handed out pastries to police officers.</S>
      <S s_id="3"><REF MENT_ID="7" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="CALVERA TRAM DRIVERS">The drivers</REF> are striking against <REF MENT_ID="8" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="CALVERA TRANSIT">Calvera Transit</REF>'s plan to bring in driverless trams, and are also demanding a raise of 8 percent.</S>
      <S s_id="4">Last-minute talks broke up on Sunday night after less than an hour.</S>
      <S s_id="5">"We did not want this, and we are sorry for everyone who is walking in the rain today," said <REF MENT_ID="9" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="7" REF_TYPE="Bridging anaphora" REL_SEM="Participant" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="Rosa Imbert, leader of the tram drivers' union" COMM="insertion">union leader Rosa Imbert</REF>.</S>
      <S s_id="6">In a ballot last month, 91 percent of members backed industrial action.</S>
      <S s_id="7">Traffic on the ring road was backed up for 19 kilometers by 8 a.m., and the trip from the airport to the center took two and a half hours.</S>
      <S s_id="8">Bus drivers, who belong to a different union, worked normally, but many buses were too full to stop.</S>
      <S s_id="9">Taxi apps tripled their prices before the city threatened to suspend their licenses.</S>
      <S s_id="10">Thousands of stranded tram passengers took to bicycles instead, and <REF MENT_ID="10" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="6" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the public rental stands in Calvera" COMM="insertion">the public rental stands</REF> were empty by seven.</S>
      <S s_id="11">One man was seen paddling to work along the Corn Canal in an inflatable kayak.</S>
      <S s_id="12">The university canceled morning lectures, and St. Brannock's Hospital postponed some routine operations because staff could not get in.</S>
      <S s_id="13">Henrik Dault, the company's chief executive, said the strike was "a tantrum against arithmetic."</S>
      <S s_id="14">He said lawyers were studying whether to ask a court to order the drivers back to work.</S>
      <S s_id="15">Holders of monthly passes will be refunded for each day lost.</S>
      <S s_id="16">Retailers warned that they could lose millions if the dispute dragged on toward the holiday season.</S>
      <S s_id="17">Imbert, the president of the tram drivers' union, spent the morning touring the depots in a borrowed van and told members to prepare their families for a long and expensive autumn.</S>
      <S s_id="18">Mayor Teodor Vance urged both sides to show restraint and was photographed walking to City Hall.</S>
      <S s_id="19">Reporters later established that his car had dropped him around the corner.</S>
      <S s_id="20">Several large employers, including the two main insurance companies, told staff to work from home if they could, and a biscuit factory hired a fleet of sightseeing coaches to collect its morning shift.</S>
      <S s_id="21">The city's garbage collectors went on strike for nine days in 2015 and won a 4 percent raise.</S>
      <S s_id="22">No new talks are scheduled.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d3">
    <HEADLINE>Shops count the cost as strike enters second week</HEADLINE>
    <DATELINE>2018-10-17</DATELINE>
    <TEXT>
      <S s_id="0">Sales at stores in central <REF MENT_ID="11" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="CALVERA">Calvera</REF> have fallen by a third since <REF MENT_ID="12" SYNT_TYPE="NP" ENT_SEM="event" ENT_ID="CALVERA TRAM STRIKE">the tram drivers' strike</REF> began nine days ago, the chamber of commerce said on Tuesday.</S>
      <S s_id="1">Its survey of 450 businesses found that one in five had cut employees' hours.</S>
      <S s_id="2">Worst hit are <REF MENT_ID="13" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="11" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the small shops of Calvera's old town" COMM="insertion">the small shops of the old town</REF>, which is closed to cars, where takings have halved since the trams stopped.</S>
      <S s_id="3">"<REF MENT_ID="14" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="11" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="My shop in Calvera" COMM="insertion">My shop</REF> used to get eighty customers a day, and since the walkout I get fifteen," said Osvald Prinz, who sells hats on Glovers' Lane.</S>
      <S s_id="4">"Yesterday I dusted everything twice."</S>
      <S s_id="5">The Belmont department store has put off the opening of its holiday windows and sent 40 temporary workers home.</S>
      <S s_id="6">Restaurants report that lunch trade is holding up, but that people leave early to begin the long trip home.</S>
      <S s_id="7">The opera played to 200 people on Saturday in a house that seats 1,400.</S>
      <S s_id="8">Not everyone is suffering.</S>
      <S s_id="9">A mall outside the city limits at Verrow, which has 5,000 free parking spaces, had its best weekend of the year.</S>
      <S s_id="10">Counters on <REF MENT_ID="15" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="11" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the river bridges of Calvera" COMM="insertion">the river bridges</REF> recorded 58,000 cyclists on Monday, nearly three times as many as before <REF MENT_ID="16" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="12" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRAM STRIKE" REPLACEMENT="the Calvera tram strike" COMM="merge">the strike</REF>.</S>
      <S s_id="11">Repair workshops have waiting lists of a week.</S>
      <S s_id="12">"People who have not ridden since school are dragging bikes out of cellars and pedaling to work, because there is no tram," said Juna Weiss, <REF MENT_ID="17" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="11" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="a mechanic in Calvera" COMM="insertion">a mechanic</REF>.</S>
      <S s_id="13">"Some of the tires are older than I am."</S>
      <S s_id="14">Economists at the Bank of Calvera estimate that the dispute is costing the region 6 million florins a day, although some of that will be made up later.</S>
      <S s_id="15">Figures from card payment companies tell a similar story, with spending in Calvera's shops down sharply since the tram strike began and orders from online retailers up by a quarter.</S>
      <S s_id="16">The chamber has asked the city to suspend parking charges and defer business taxes due in November.</S>
      <S s_id="17">Its president, Alma Corvin, said she was not taking sides.</S>
      <S s_id="18">"I would simply like to lock them all in a room with no chairs," she said.</S>
      <S s_id="19">A poll for the Evening Courier found that 54 percent of residents sympathized with the striking drivers, down from 61 percent a week earlier.</S>
      <S s_id="20">Only 22 percent said they would be comfortable riding in a vehicle with no one at the front.</S>
      <S s_id="21"><REF MENT_ID="18" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="CALVERA TRAM DRIVERS">The drivers</REF> receive 45 florins a day from a union fund that is thought to be sufficient for about six weeks.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d4">
    <HEADLINE>Judge orders tram drivers back to work</HEADLINE>
    <DATELINE>2018-10-24</DATELINE>
    <TEXT>
      <S s_id="0">A labor court on Tuesday ordered <REF MENT_ID="19" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="CALVERA TRAM DRIVERS"><REF MENT_ID="20" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="CALVERA">Calvera</REF>'s striking tram drivers</REF> to go back to work within 48 hours, saying that the shutdown was endangering public health.</S>
      <S s_id="1">Judge Marit Ellery told <REF MENT_ID="21" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="19" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRAM DRIVERS" REPLACEMENT="the Calvera tram drivers" COMM="substitution">them</REF> to be in their cabs by Thursday morning and to stay there for a cooling-off period of 60 days.</S>
      <S s_id="2">She cited evidence that ambulances were taking an average of seven minutes longer to get through the congested streets.</S>
      <S s_id="3">"The right to withhold labor is precious, but it is not the only right," she wrote in a 30-page decision.</S>
      <S s_id="4"><REF MENT_ID="22" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="COURT ORDER">The ruling</REF> is a victory for <REF MENT_ID="23" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="CALVERA TRANSIT">Calvera Transit</REF>, whose first application was rejected by another judge two weeks ago.</S>
      <S s_id="5">The union could be fined if it does not comply.</S>
      <S s_id="6">Ellery declined to rule on <REF MENT_ID="24" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="23" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRANSIT" REPLACEMENT="Calvera Transit's" COMM="substitution">the operator's</REF> plan to replace drivers with automated trams, which she said was a matter for negotiation.</S>
      <S s_id="7">Although <REF MENT_ID="25" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="27" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Intra" DIRECTION="Forward" ENT_ID="ROSA IMBERT" REPLACEMENT="Rosa Imbert" COMM="substitution">she</REF> has led <REF MENT_ID="26" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="21" REF_TYPE="Bridging anaphora" REL_SEM="Participant" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the tram drivers' union" COMM="insertion">the drivers' union</REF> for six years, this is the hardest choice that <REF MENT_ID="27" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="ROSA IMBERT">Imbert</REF> has faced.</S>
      <S s_id="8">Rosa Imbert, 57, told a crowd of several hundred on the courthouse steps that she would put the matter to a mass meeting on Wednesday.</S>
      <S s_id="9">"I will not tell you to break the law, and I will not tell you to crawl," she said.</S>
      <S s_id="10">The daughter of a conductor, Imbert drove the Number 9 for two decades and is known for remembering the names of passengers' dogs.</S>
      <S s_id="11">Her deputy, Stefan Okoro, who heads the union's Eastgate branch, is thought to favor a harder line.</S>
      <S s_id="12">Chief executive Henrik Dault welcomed the decision and promised that nobody who returned on time would be disciplined.</S>
      <S s_id="13">He said it would take a day to inspect the overhead wires and clear leaves from the tracks.</S>
      <S s_id="14">Legal scholars said the emergency provision had been used only twice before.</S>
      <S s_id="15">In 1998 a court ordered air traffic controllers back to work, and they obeyed within hours.</S>
      <S s_id="16">The national labor federation called the judgment a threat to every worker in the country and said it would pay for an appeal.</S>
      <S s_id="17">Dock workers have discussed a one-day walkout in sympathy but have not set a date.</S>
      <S s_id="18">Under the Essential Services Act, which was passed after a winter of blackouts in 1979, judges may suspend a stoppage for up to three months but have no power to impose a settlement.</S>
      <S s_id="19">The government in Orsenna has so far refused to intervene.</S>
      <S s_id="20">A spokesman said the prime minister was following events closely and had every confidence in local institutions.</S>
      <S s_id="21">The health department, noting that the tram strike has put far more of Calvera's residents on bicycles, appealed to them to use lights and said emergency rooms were seeing a rise in broken wrists.</S>
      <S s_id="22">Air quality monitors in the city have exceeded legal limits on eleven of the past fifteen days.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d5">
    <HEADLINE>Union fined as drivers defy court</HEADLINE>
    <DATELINE>2018-10-30</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="28" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="TRAM DRIVERS' UNION">The tram drivers' union</REF> was fined 2 million florins on Monday for defying <REF MENT_ID="29" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="COURT ORDER">a court order that sent its members in <REF MENT_ID="30" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="CALVERA">Calvera</REF> back to work</REF>.</S>
      <S s_id="1"><REF MENT_ID="31" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="28" REF_TYPE="Bridging anaphora" REL_SEM="Event-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="The fine imposed on the tram drivers' union" COMM="insertion">The penalty</REF> will grow by 200,000 florins for each further day that the trams stand idle.</S>
      <S s_id="2"><REF MENT_ID="32" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="30" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="The tram drivers in Calvera" COMM="insertion">The drivers</REF> voted by 702 to 315 last week to ignore <REF MENT_ID="33" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="29" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="COURT ORDER" REPLACEMENT="the court's back-to-work order" COMM="merge">the back-to-work order</REF> and continue their strike.</S>
      <S s_id="3">Only 26 reported for duty on Thursday, too few to operate even one line safely.</S>
      <S s_id="4">"A court cannot be treated as one opinion among others," Judge Marit Ellery said.</S>
      <S s_id="5">She turned down a request by the company to fine individual drivers as well.</S>
      <S s_id="6">She also refused to jail Rosa Imbert, the president of <REF MENT_ID="34" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="28" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="TRAM DRIVERS' UNION" REPLACEMENT="the tram drivers' union" COMM="merge">the union</REF>, saying that she had no wish to create a martyr.</S>
      <S s_id="7">The sum amounts to about half of the organization's reserves.</S>
      <S s_id="8">"The judge has fined <REF MENT_ID="35" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="34" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="TRAM DRIVERS' UNION" REPLACEMENT="the tram drivers' union" COMM="substitution">us</REF>, and that money was put aside for funerals and sick children," Imbert said.</S>
      <S s_id="9">"We will pay it in coins if we have to."</S>
      <S s_id="10">By evening, an online appeal had raised 340,000 florins, including 5,000 from a retired justice of the supreme court.</S>
      <S s_id="11">The employers' federation said the fine on the tram drivers' union was regrettable but necessary, since a court had ordered Calvera's drivers back to work and they had openly refused to go.</S>
      <S s_id="12">On Saturday, an estimated 30,000 people marched from the Eastgate depot to City Hall behind a brass band and a cardboard tram.</S>
      <S s_id="13">The march was peaceful, though police arrested four people after eggs were thrown at the company's offices.</S>
      <S s_id="14">A smaller demonstration by commuters, demanding that service be restored, drew about 800.</S>
      <S s_id="15">Tempers are fraying on the roads, where police have issued twice the usual number of fines for driving in bus lanes.</S>
      <S s_id="16">The city has coned off a lane of Harbor Avenue to cope with the swelling number of <REF MENT_ID="36" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="30" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="commuters in Calvera who have switched to bicycles" COMM="insertion">commuters who have switched to bicycles</REF> during the stoppage.</S>
      <S s_id="17">Three members of the mayor's own party broke ranks on Monday and called for a change of management at the operator.</S>
      <S s_id="18">Henrik Dault dismissed rumors that he was about to resign.</S>
      <S s_id="19">"I was hired to do a difficult thing, and it has turned out to be difficult," he told a radio interviewer.</S>
      <S s_id="20">The archbishop has offered to mediate, as has a former coach of the national handball team.</S>
      <S s_id="21">Neither side has replied.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d6">
    <HEADLINE>Leaked memo shows deeper job cuts</HEADLINE>
    <DATELINE>2018-11-05</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="37" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="CALVERA TRANSIT">Calvera Transit</REF> planned to make all eleven of its tram lines driverless by 2027, not just the four it announced, according to an internal memo published on Sunday.</S>
      <S s_id="1">The document, obtained by the Evening Courier, puts the number of jobs to be lost at 950.</S>
      <S s_id="2">It recommends disclosing <REF MENT_ID="38" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="37" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="Calvera Transit's program to automate its trams" COMM="insertion">the automation program</REF> "in digestible portions" and waiting until after the mayoral election to mention the later stages.</S>
      <S s_id="3">It is dated June 14 and bears the initials of the chief executive, Henrik Dault.</S>
      <S s_id="4">In September, Dault assured the city council that no such further stages were being considered.</S>
      <S s_id="5">A company spokeswoman confirmed that the memo was genuine but called it one of many scenarios.</S>
      <S s_id="6">She said an investigation had been opened into how it had reached the press.</S>
      <S s_id="7">The newspaper also reported that Dault spent a weekend last spring at a lakeside villa owned by Autorail Systems, the favorite to supply the vehicles.</S>
      <S s_id="8">Autorail said the visit was a technical seminar.</S>
      <S s_id="9">Rosa Imbert, who heads the tram drivers' union, said the memo proved that Calvera Transit had meant from the start to run its whole network without drivers and had lied about it.</S>
      <S s_id="10">Mayor Teodor Vance, who had until now avoided criticizing the management, said he felt "personally misled."</S>
      <S s_id="11">He summoned the board to an emergency meeting on Wednesday.</S>
      <S s_id="12">Asked whether Dault should resign, he said that everyone should reflect on how they could be most useful.</S>
      <S s_id="13">The disclosure has lifted spirits among the drivers, who begin their fifth week on strike on Monday.</S>
      <S s_id="14">Copies were pinned to the gates of all three depots, with the figure of 950 circled in red.</S>
      <S s_id="15">"We were called paranoid, and it turns out we were optimists," said Stefan Okoro, the union's deputy leader.</S>
      <S s_id="16">Many families are behind with their rent, and a food bank at the Eastgate depot is serving 300 households a week.</S>
      <S s_id="17">Some drivers have found casual work delivering parcels or picking the last of the apples.</S>
      <S s_id="18">The pain is also spreading in the center of <REF MENT_ID="39" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="CALVERA">Calvera</REF>, where a dozen shops have closed for good after losing their customers to <REF MENT_ID="40" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="39" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Intra" DIRECTION="Backward" REPLACEMENT="the Calvera tram strike" COMM="insertion">the strike</REF>.</S>
      <S s_id="19">They include Marchand's, a stationer that had traded on the same corner since 1881.</S>
      <S s_id="20">An appeals court is due to hear the union's challenge to <REF MENT_ID="41" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="39" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the court's back-to-work order to the Calvera tram drivers" COMM="insertion">the back-to-work order</REF> on November 20.</S>
      <S s_id="21">The first snow of the season is forecast for Friday.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d7">
    <HEADLINE>Transit chief quits</HEADLINE>
    <DATELINE>2018-11-08</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="42" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="HENRIK DAULT">Henrik Dault</REF> resigned as chief executive of <REF MENT_ID="43" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="CALVERA TRANSIT">Calvera Transit</REF> on Wednesday, three days after a leaked memo destroyed his support at City Hall.</S>
      <S s_id="1"><REF MENT_ID="44" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="42" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="HENRIK DAULT" REPLACEMENT="Henrik Dault" COMM="substitution">He</REF> handed in his resignation from <REF MENT_ID="45" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="43" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRANSIT" REPLACEMENT="Calvera Transit" COMM="substitution">the company</REF> at the start of a board meeting and left by a side door.</S>
      <S s_id="2">"I have become the subject, and the subject ought to be transport," he said in a written statement.</S>
      <S s_id="3"><REF MENT_ID="46" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="44" REF_TYPE="Bridging anaphora" REL_SEM="Event-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="Henrik Dault's resignation as head of Calvera Transit" COMM="insertion">His departure</REF>, which he said was his own decision, takes effect immediately.</S>
      <S s_id="4">He will receive six months' salary, or about 210,000 florins.</S>
      <S s_id="5">Dault, 52, came to the city in 2015 from a budget airline, where he was credited with inventing a fee for printing receipts.</S>
      <S s_id="6">Admirers say he was the first manager in a generation to take the network's debts seriously.</S>
      <S s_id="7">Punctuality improved from 78 to 89 percent during his tenure, and fare dodging fell by half.</S>
      <S s_id="8">But he rarely visited the depots, and once admitted that he had never ridden the Number 9 to the end of the line.</S>
      <S s_id="9">His undoing was <REF MENT_ID="47" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="45" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRANSIT" REPLACEMENT="Calvera Transit's" COMM="substitution">the company's</REF> scheme to run trams without drivers, which he had championed against the advice of his own engineers.</S>
      <S s_id="10">The board named the finance director, Leonie Achterberg, as acting chief.</S>
      <S s_id="11">The head of communications, Paul Sandor, also resigned.</S>
      <S s_id="12">Achterberg, who started out selling tickets as a student, telephoned the union within an hour of her appointment.</S>
      <S s_id="13">Talks will resume on Thursday at a monastery outside the city, with the archbishop in the chair.</S>
      <S s_id="14">News that <REF MENT_ID="48" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ANTE_ID="44" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="HENRIK DAULT" REPLACEMENT="Henrik Dault" COMM="substitution">Dault</REF> had quit <REF MENT_ID="49" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="47" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRANSIT" REPLACEMENT="Calvera Transit" COMM="substitution">the company</REF> was met with cheers and a burst of fireworks on the picket lines.</S>
      <S s_id="15">But Rosa Imbert, speaking as head of <REF MENT_ID="50" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="49" REF_TYPE="Bridging anaphora" REL_SEM="Participant" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the tram drivers' union" COMM="insertion">the drivers' union</REF>, said that nobody should expect to see a tram just yet.</S>
      <S s_id="16">"We did not go on strike just to change the name on a door," she said.</S>
      <S s_id="17">People close to the company said it might offer a raise of around 3 percent if the union accepted a limited trial of the new technology.</S>
      <S s_id="18">The resignation of Dault, the third head of Calvera Transit to quit in ten years, leaves the company to find a successor at a time when few experienced managers are likely to want the job.</S>
      <S s_id="19">The city prosecutor has requested documents about contacts with Autorail Systems, whose shares fell 9 percent.</S>
      <S s_id="20">Opposition councillors said the mayor must have known more than he admits, and called for him to step down too.</S>
      <S s_id="21">A motion of censure was defeated by 24 votes to 21.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d8">
    <HEADLINE>Deal ends 38-day tram strike</HEADLINE>
    <DATELINE>2018-11-15</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="51" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="CALVERA TRAM DRIVERS"><REF MENT_ID="52" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="CALVERA">Calvera</REF>'s tram drivers</REF> voted on Wednesday to end their 38-day strike, accepting a deal that raises their wages by 6 percent over two years.</S>
      <S s_id="1"><REF MENT_ID="53" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="51" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRAM DRIVERS" REPLACEMENT="The Calvera tram drivers" COMM="substitution">They</REF> will get 4 percent more in January and a further 2 percent a year later.</S>
      <S s_id="2">The agreement, reached at 5 a.m. after a third night of talks, was approved by 83 percent of those voting.</S>
      <S s_id="3">It guarantees that no driver will be laid off before 2028.</S>
      <S s_id="4"><REF MENT_ID="54" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="CALVERA TRANSIT">Calvera Transit</REF> will shelve its plan for driverless trams, apart from a test inside one depot.</S>
      <S s_id="5">Any wider use would require the consent of a committee on which employees hold half the seats.</S>
      <S s_id="6">In return, the union accepted more flexible weekend shifts and gave up an allowance for cleaning uniforms that dates from 1926.</S>
      <S s_id="7">"Nobody got everything, which is how you know it is real," said the acting chief executive, Leonie Achterberg.</S>
      <S s_id="8">She took over last week when <REF MENT_ID="55" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="HENRIK DAULT">Henrik Dault</REF> stepped down from the top job at <REF MENT_ID="56" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="54" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRANSIT" REPLACEMENT="Calvera Transit" COMM="substitution">the company</REF>.</S>
      <S s_id="9"><REF MENT_ID="57" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="53" REF_TYPE="Bridging anaphora" REL_SEM="Event-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="The raise won by the Calvera tram drivers" COMM="insertion">The raise</REF> will cost about 4 million florins a year, to be met partly by higher parking charges.</S>
      <S s_id="10">Mechanics and office staff, who did not take part in the dispute, are not covered and said they would seek the same terms.</S>
      <S s_id="11">The settlement does not cancel the fines imposed on <REF MENT_ID="58" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="53" REF_TYPE="Bridging anaphora" REL_SEM="Participant" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the tram drivers' union" COMM="insertion">the union</REF>, which have reached 5.2 million florins.</S>
      <S s_id="12">Lawyers for both sides will jointly ask the court to reduce them.</S>
      <S s_id="13">Rosa Imbert, hoarse after 19 hours at the table, was carried around the Eastgate depot on the shoulders of <REF MENT_ID="59" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="53" REF_TYPE="Bridging anaphora" REL_SEM="Participant" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the members of the tram drivers' union she leads" COMM="insertion">the union members she leads</REF>.</S>
      <S s_id="14">Not all of them were satisfied.</S>
      <S s_id="15">"We had them on the floor, and we helped them up," said Karim Belling, a driver on the Number 4, who voted no.</S>
      <S s_id="16">At more than five weeks, <REF MENT_ID="60" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="53" REF_TYPE="Bridging anaphora" REL_SEM="Event-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the strike by Calvera's tram drivers" COMM="insertion">the strike</REF> was the longest by any group of public employees since the postal dispute of 1977.</S>
      <S s_id="17">The first trams are due to leave at 4:30 on Friday morning, and travel will be free through the weekend.</S>
      <S s_id="18">Crews were out on Wednesday night removing cars that had been parked on the tracks, some for more than a month.</S>
      <S s_id="19">The chamber of commerce said Calvera's retailers had lost 70 million florins in sales during the tram stoppage, which went on for five and a half weeks.</S>
      <S s_id="20">It is planning a campaign with the slogan "Come Back, We Miss You."</S>
      <S s_id="21">Labor historians said it was rare for workers to win a pay increase, as Calvera's tram drivers have, after a court had ordered them back to work and fined their union.</S>
      <S s_id="22">The archbishop, asked how he had brought the parties together, said the monastery had very little heating.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d9">
    <HEADLINE>Six months on, Calvera's trams are emptier</HEADLINE>
    <DATELINE>2019-05-14</DATELINE>
    <TEXT>
      <S s_id="0">Six months after <REF MENT_ID="61" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="CALVERA TRAM DRIVERS">its tram drivers</REF> ended <REF MENT_ID="62" SYNT_TYPE="NP" ENT_SEM="event" ENT_ID="CALVERA TRAM STRIKE">the longest strike in its history</REF>, <REF MENT_ID="63" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="CALVERA">Calvera</REF> is finding that some passengers are not coming back.</S>
      <S s_id="1">The network carried 560,000 people a day in April, about a tenth fewer than a year earlier, according to figures released on Monday.</S>
      <S s_id="2">A study by the university's transport institute suggests where they went.</S>
      <S s_id="3">It found that 70,000 <REF MENT_ID="64" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="63" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="residents of Calvera" COMM="insertion">residents</REF> took up cycling to work during <REF MENT_ID="65" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="61" REF_TYPE="Bridging anaphora" REL_SEM="Event-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the tram strike" COMM="insertion">the strike</REF>, and that almost half have kept it up.</S>
      <S s_id="4">"Habits are very hard to break, and then somebody breaks them for you," said the author, Professor Ines Maro.</S>
      <S s_id="5">"I bought a bike in the second week of <REF MENT_ID="66" SYNT_TYPE="NP" ENT_SEM="event" ANTE_ID="62" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRAM STRIKE" REPLACEMENT="the Calvera tram strike" COMM="merge">the strike</REF>, and so did half my office," said Pia Lorenz, a nurse, who says she rode it every day and has lost five kilograms.</S>
      <S s_id="6">Car traffic has returned to its earlier level.</S>
      <S s_id="7">The shortfall in fares leaves <REF MENT_ID="67" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="CALVERA TRANSIT">Calvera Transit</REF> facing a deficit of 48 million florins this year.</S>
      <S s_id="8">Its costs have also gone up because of the higher wages that <REF MENT_ID="68" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="61" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRAM DRIVERS" REPLACEMENT="the Calvera tram drivers" COMM="merge">the drivers</REF> secured in November.</S>
      <S s_id="9">Last autumn's tram strike paralyzed Calvera for 38 days and ended with a 6 percent raise for the drivers and the shelving of Calvera Transit's plan for driverless vehicles.</S>
      <S s_id="10">Leonie Achterberg, who was confirmed as chief executive in February, has ruled out another fare increase before 2020.</S>
      <S s_id="11">She has also frozen hiring at head office and sold the directors' box at the football stadium.</S>
      <S s_id="12">Her predecessor, <REF MENT_ID="69" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="HENRIK DAULT">Henrik Dault</REF>, who quit <REF MENT_ID="70" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="67" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="CALVERA TRANSIT" REPLACEMENT="Calvera Transit" COMM="substitution">the company</REF> at the height of the dispute, now advises a ferry company abroad.</S>
      <S s_id="13">Prosecutors closed their inquiry into his dealings with a supplier without bringing charges.</S>
      <S s_id="14"><REF MENT_ID="71" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="68" REF_TYPE="Bridging anaphora" REL_SEM="Participant" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="The tram drivers' union" COMM="insertion">The union</REF> has had to sell its seaside holiday home to pay its fine, which was cut to 3 million florins on appeal.</S>
      <S s_id="15">Even so, membership has grown, and in March <REF MENT_ID="72" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="68" REF_TYPE="Bridging anaphora" REL_SEM="Participant" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the tram drivers' union" COMM="insertion">the union</REF> re-elected Rosa Imbert as president without opposition.</S>
      <S s_id="16">Bus drivers, encouraged by the example, are asking for 7 percent and have threatened to strike in June.</S>
      <S s_id="17">In the old town, most of the empty storefronts have been let again, several of them to cafes.</S>
      <S s_id="18">Osvald Prinz, a hat seller, said <REF MENT_ID="73" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="63" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="his shop in Calvera" COMM="insertion">his shop</REF> had still not made up the sales it lost while the trams were stopped.</S>
      <S s_id="19">He has added a line of helmets.</S>
      <S s_id="20">A city audit published in April confirmed that shops in Calvera had suffered a steep fall in trade during the five-week tram strike, while the number of journeys made by bicycle had almost tripled.</S>
      <S s_id="21">Transport has dominated the campaign for Sunday's mayoral election, in which Teodor Vance trails his Green challenger by six points.</S>
      <S s_id="22">Both candidates have promised 100 kilometers of new cycle lanes, and neither has said how to pay for them.</S>
    </TEXT>
  </DOC>
  <HYPOTHESES>
    <H h_id="1">
      <H_sentence>The Calvera tram strike lasted more than a month.</H_sentence>
      <text doc_id="d8" s_id="0" evaluation="YES"/>
      <text doc_id="d8" s_id="16" evaluation="YES"/>
      <text doc_id="d8" s_id="19" evaluation="YES"/>
      <text doc_id="d9" s_id="9" evaluation="YES"/>
      <text doc_id="d9" s_id="20" evaluation="YES"/>
    </H>
    <H h_id="2">
      <H_sentence>Calvera Transit planned to introduce driverless trams.</H_sentence>
      <text doc_id="d1" s_id="0" evaluation="YES"/>
      <text doc_id="d1" s_id="1" evaluation="YES"/>
      <text doc_id="d2" s_id="3" evaluation="YES"/>
      <text doc_id="d4" s_id="6" evaluation="YES"/>
      <text doc_id="d6" s_id="0" evaluation="YES"/>
      <text doc_id="d6" s_id="2" evaluation="YES"/>
      <text doc_id="d6" s_id="9" evaluation="YES"/>
      <text doc_id="d7" s_id="9" evaluation="YES"/>
      <text doc_id="d8" s_id="4" evaluation="YES"/>
      <text doc_id="d9" s_id="9" evaluation="YES"/>
    </H>
    <H h_id="3">
      <H_sentence>Rosa Imbert leads the tram drivers' union.</H_sentence>
      <text doc_id="d1" s_id="7" evaluation="YES"/>
      <text doc_id="d2" s_id="5" evaluation="YES"/>
      <text doc_id="d2" s_id="17" evaluation="YES"/>
      <text doc_id="d4" s_id="7" evaluation="YES"/>
      <text doc_id="d5" s_id="6" evaluation="YES"/>
      <text doc_id="d6" s_id="9" evaluation="YES"/>
      <text doc_id="d7" s_id="15" evaluation="YES"/>
      <text doc_id="d8" s_id="13" evaluation="YES"/>
      <text doc_id="d9" s_id="15" evaluation="YES"/>
    </H>
    <H h_id="4">
      <H_sentence>Shops in Calvera lost business during the tram strike.</H_sentence>
      <text doc_id="d3" s_id="0" evaluation="YES"/>
      <text doc_id="d3" s_id="2" evaluation="YES"/>
      <text doc_id="d3" s_id="3" evaluation="YES"/>
      <text doc_id="d3" s_id="15" evaluation="YES"/>
      <text doc_id="d6" s_id="18" evaluation="YES"/>
      <text doc_id="d8" s_id="19" evaluation="YES"/>
      <text doc_id="d9" s_id="18" evaluation="YES"/>
      <text doc_id="d9" s_id="20" evaluation="YES"/>
    </H>
    <H h_id="5">
      <H_sentence>More people in Calvera traveled by bicycle during the tram strike.</H_sentence>
      <text doc_id="d2" s_id="10" evaluation="YES"/>
      <text doc_id="d3" s_id="10" evaluation="YES"/>
      <text doc_id="d3" s_id="12" evaluation="YES"/>
      <text doc_id="d4" s_id="21" evaluation="YES"/>
      <text doc_id="d5" s_id="16" evaluation="YES"/>
      <text doc_id="d9" s_id="3" evaluation="YES"/>
      <text doc_id="d9" s_id="5" evaluation="YES"/>
      <text doc_id="d9" s_id="20" evaluation="YES"/>
    </H>
    <H h_id="6">
      <H_sentence>A court ordered the Calvera tram drivers to return to work.</H_sentence>
      <text doc_id="d4" s_id="0" evaluation="YES"/>
      <text doc_id="d4" s_id="1" evaluation="YES"/>
      <text doc_id="d5" s_id="0" evaluation="YES"/>
      <text doc_id="d5" s_id="2" evaluation="YES"/>
      <text doc_id="d5" s_id="11" evaluation="YES"/>
      <text doc_id="d6" s_id="20" evaluation="YES"/>
      <text doc_id="d8" s_id="21" evaluation="YES"/>
    </H>
    <H h_id="7">
      <H_sentence>The tram drivers' union was fined.</H_sentence>
      <text doc_id="d5" s_id="0" evaluation="YES"/>
      <text doc_id="d5" s_id="1" evaluation="YES"/>
      <text doc_id="d5" s_id="8" evaluation="YES"/>
      <text doc_id="d5" s_id="11" evaluation="YES"/>
      <text doc_id="d8" s_id="11" evaluation="YES"/>
      <text doc_id="d8" s_id="21" evaluation="YES"/>
      <text doc_id="d9" s_id="14" evaluation="YES"/>
    </H>
    <H h_id="8">
      <H_sentence>Henrik Dault resigned as head of Calvera Transit.</H_sentence>
      <text doc_id="d7" s_id="0" evaluation="YES"/>
      <text doc_id="d7" s_id="1" evaluation="YES"/>
      <text doc_id="d7" s_id="3" evaluation="YES"/>
      <text doc_id="d7" s_id="14" evaluation="YES"/>
      <text doc_id="d7" s_id="18" evaluation="YES"/>
      <text doc_id="d8" s_id="8" evaluation="YES"/>
      <text doc_id="d9" s_id="12" evaluation="YES"/>
    </H>
    <H h_id="9">
      <H_sentence>The Calvera tram drivers won a pay increase.</H_sentence>
      <text doc_id="d8" s_id="0" evaluation="YES"/>
      <text doc_id="d8" s_id="1" evaluation="YES"/>
      <text doc_id="d8" s_id="9" evaluation="YES"/>
      <text doc_id="d8" s_id="21" evaluation="YES"/>
      <text doc_id="d9" s_id="8" evaluation="YES"/>
      <text doc_id="d9" s_id="9" evaluation="YES"/>
    </H>
  </HYPOTHESES>
</TOPIC>
