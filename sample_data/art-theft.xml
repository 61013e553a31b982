<?xml version="1.0" encoding="UTF-8"?>
<!-- The events, people and places in this topic are invented. Its judgements and references are model-labelled. -->
<TOPIC t_id="art-theft" title='Theft of "The Salt Harvest"'>
  <DOC doc_id="d1">
    <HEADLINE>Masterpiece stolen from Lindqvar Museum</HEADLINE>
    <DATELINE>2016-02-09</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="1" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="BURGLARS">Thieves</REF> broke into <REF MENT_ID="2" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="LINDQVAR MUSEUM">the Lindqvar Museum</REF> in Port Averne early on Monday and made off with <REF MENT_ID="3" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">"The Salt Harvest,"</REF> the best-known painting in the country, police said.</S>
      <S s_id="1"><REF MENT_ID="4" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="ANSA VERHOY">Ansa Verhoy</REF> completed <REF MENT_ID="5" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="3" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="merge">the picture</REF> in 1891, two years before her death at the age of 34.</S>
      <S s_id="2">It shows five women raking salt under a green evening sky, and appears on the back of the 50-mark note.</S>
      <S s_id="3">A cleaner found the empty frame propped against a bench at 6:20 a.m.</S>
      <S s_id="4"><REF MENT_ID="6" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="1" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="BURGLARS" REPLACEMENT="The burglars" COMM="substitution">The intruders</REF> climbed scaffolding on a neighboring building, crossed to <REF MENT_ID="7" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="2" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the roof of the Lindqvar Museum" COMM="insertion">the roof</REF> and came down through a skylight.</S>
      <S s_id="5">A rope ladder was still hanging in the east gallery when detectives arrived.</S>
      <S s_id="6">"These people knew what they wanted and where it was," said Chief Inspector Noor Haddane, who is leading the investigation.</S>
      <S s_id="7">"They walked past thirty other pictures and took only <REF MENT_ID="8" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="5" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="substitution">this one</REF>."</S>
      <S s_id="8">She would not say whether the alarm had sounded.</S>
      <S s_id="9">Two guards were on duty in the basement control room, and both told officers that they had heard nothing.</S>
      <S s_id="10">The city was celebrating the last night of its winter carnival, with fireworks over the harbor until after 2 a.m.</S>
      <S s_id="11">Police appealed to anyone who had been filming in Customs Square to send in their videos.</S>
      <S s_id="12">Some 80,000 people were in the streets at the height of the festivities, many of them in costume, and most of the city's police officers had been assigned to crowd control along the waterfront.</S>
      <S s_id="13">Checks were tightened at the ferry terminal and the airport, causing delays of up to two hours.</S>
      <S s_id="14">The museum's director, Casper Oyelle, cut short a holiday and was driven straight to the scene.</S>
      <S s_id="15">"It is as if someone had taken the sea away," he told reporters on the steps.</S>
      <S s_id="16">Dealers put the value of the work at about 40 million marks, but said it was far too famous to be sold openly.</S>
      <S s_id="17">Like most of the national collection, it was not insured against theft for its full value.</S>
      <S s_id="18">Interpol has added Verhoy's "The Salt Harvest" to its list of stolen works and circulated photographs of the front and back to auction houses and border posts in 190 countries.</S>
      <S s_id="19">The museum was founded in 1902 by a herring merchant, Olaf Lindqvar, and receives about 400,000 visitors a year.</S>
      <S s_id="20">Its only previous loss was in 1974, when a student stole a silver snuffbox and mailed it back a week later.</S>
      <S s_id="21">A smaller Verhoy painting, "The Salt Carriers," hangs in the same room and was not touched.</S>
      <S s_id="22">The building will remain closed until at least Thursday.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d2">
    <HEADLINE>Museum admits alarm was off</HEADLINE>
    <DATELINE>2016-02-12</DATELINE>
    <TEXT>
      <S s_id="0">The alarm at <REF MENT_ID="9" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="LINDQVAR MUSEUM">the Lindqvar Museum</REF> was out of service on the night that burglars took <REF MENT_ID="10" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">Ansa Verhoy's "The Salt Harvest,"</REF> the museum's director admitted on Thursday.</S>
      <S s_id="1">Casper Oyelle told a parliamentary committee that <REF MENT_ID="11" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="LINDQVAR MUSEUM ALARM">the system</REF> had been giving false signals since November, often several times a night.</S>
      <S s_id="2"><REF MENT_ID="12" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="11" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="LINDQVAR MUSEUM ALARM" REPLACEMENT="The Lindqvar Museum's alarm" COMM="substitution">It</REF> was switched off in January to await a spare part and was still off when the thieves came.</S>
      <S s_id="3">The part, which costs 310 marks, was delivered on Tuesday.</S>
      <S s_id="4">"I am aware of how that sounds," Oyelle said.</S>
      <S s_id="5">The fire alarm, which runs on a separate circuit, was working normally.</S>
      <S s_id="6">He said only about a dozen employees and contractors had known of the problem.</S>
      <S s_id="7">Lawmakers were shown a memo from 2013 in which consultants warned that an intruder could easily get in through the roof.</S>
      <S s_id="8">The consultants proposed steel bars and new cameras at a cost of 1.2 million marks, but the money went to a new cafe and gift shop.</S>
      <S s_id="9">On Monday the gang needed only a screwdriver to lift a pane from <REF MENT_ID="13" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="9" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the roof of the Lindqvar Museum" COMM="insertion">the roof</REF> and drop into the gallery.</S>
      <S s_id="10">They were inside for eleven minutes, according to a timeline given to the committee.</S>
      <S s_id="11">The one camera covering the room recorded two figures in carnival masks, a fox and a moon.</S>
      <S s_id="12">"We have spent more on the lighting of the cake counter than on protecting the nation's treasures," said Birgit Sole, an opposition member.</S>
      <S s_id="13">Culture Minister Ravi Tennant replied that the museum's grant had been cut by the previous government, in which Sole served.</S>
      <S s_id="14">He ordered a review of security at all 23 state museums, to be completed by April.</S>
      <S s_id="15">Tennant said he was considering a reward but had been advised by police to wait.</S>
      <S s_id="16">The association of museum curators said that the ease with which burglars had entered the Lindqvar through its roof, while its alarm was out of order, should frighten every institution in the country.</S>
      <S s_id="17">Oyelle said he had offered to resign and that the trustees had asked him to stay.</S>
      <S s_id="18">The committee's chairman adjourned the hearing twice to restore order, the second time after a member of the public stood up and began to sing the national anthem.</S>
      <S s_id="19">Detectives have received more than 600 calls, including several from clairvoyants.</S>
      <S s_id="20">A white van found burned out near the ring road has been ruled out of the inquiry.</S>
      <S s_id="21">The museum reopened on Thursday afternoon, and a line formed to look at the bare wall where <REF MENT_ID="14" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="10" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the stolen canvas "The Salt Harvest"' COMM="merge">the stolen canvas</REF> had hung.</S>
      <S s_id="22">Some visitors left small packets of salt on the floor beneath it.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d3">
    <HEADLINE>Businesses put up reward for missing painting</HEADLINE>
    <DATELINE>2016-03-22</DATELINE>
    <TEXT>
      <S s_id="0">A group of Port Averne businesses offered <REF MENT_ID="15" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="REWARD">a reward of 500,000 marks</REF> on Monday for information leading to the return of <REF MENT_ID="16" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">"The Salt Harvest."</REF></S>
      <S s_id="1"><REF MENT_ID="17" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="15" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="REWARD" REPLACEMENT='The reward for information about "The Salt Harvest"' COMM="substitution">The money</REF> is on offer to anyone who provides a decisive tip, and informants may remain anonymous.</S>
      <S s_id="2">The group includes the Averne Shipping Line, a brewery, two banks and the taxi drivers' association, none of which has any formal tie to the museum.</S>
      <S s_id="3">Six weeks after <REF MENT_ID="18" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="16" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="merge">the painting</REF> was snatched from <REF MENT_ID="19" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="LINDQVAR MUSEUM">the Lindqvar Museum</REF>, police acknowledge that they have no firm suspect.</S>
      <S s_id="4">"Somebody has a boyfriend or a brother who has been behaving strangely since carnival," said Chief Inspector Noor Haddane.</S>
      <S s_id="5">"We would like that person to think about what half a million marks would buy."</S>
      <S s_id="6">She stressed that nothing would be paid to the thieves themselves, and that no ransom had been demanded.</S>
      <S s_id="7">Hopes rose briefly this month when customs officers found a rolled canvas in a truck at the southern border.</S>
      <S s_id="8">It turned out to be a copy, made for the dining room of a hotel.</S>
      <S s_id="9">Haddane denied a newspaper report that the original had been recovered and was being kept secret.</S>
      <S s_id="10">Specialists say that famous works are seldom taken to order for rich collectors, whatever films may suggest.</S>
      <S s_id="11">More often they are passed among criminals as security for loans, at a small fraction of their value.</S>
      <S s_id="12">"Stealing it is the easy part," said Wim Castellan, a former insurance investigator.</S>
      <S s_id="13">"Then you wake up with the most recognizable object in the country under your bed."</S>
      <S s_id="14">The sum now offered for information on "The Salt Harvest" is the largest reward in the country's history, exceeding one posted in 1999 after the kidnapping of a supermarket heir.</S>
      <S s_id="15">A reward offered in 2005 for a set of medieval ivories taken from Dunmarrow Cathedral has never been claimed.</S>
      <S s_id="16">Conservators worry that the picture could be badly damaged if it is kept somewhere damp.</S>
      <S s_id="17">According to a register kept by insurers in the capital, only about one in ten stolen works of art is ever returned, although the odds are much better for those that everybody knows.</S>
      <S s_id="18">The publicity has brought a surge of interest in <REF MENT_ID="20" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="ANSA VERHOY">Ansa Verhoy</REF>, a lighthouse keeper's daughter who sold only four works in her lifetime.</S>
      <S s_id="19"><REF MENT_ID="21" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="20" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ANSA VERHOY" REPLACEMENT="Ansa Verhoy" COMM="substitution">She</REF> painted <REF MENT_ID="22" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="18" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='"The Salt Harvest"' COMM="substitution">the picture</REF> over two summers on the marshes at Ebbing, paying her models in coffee and lamp oil.</S>
      <S s_id="20">A biography that had been out of print for twenty years is now on the best-seller list.</S>
      <S s_id="21">Last week one of her pencil sketches fetched 88,000 marks at auction, six times the estimate.</S>
      <S s_id="22">The buyer was not identified.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d4">
    <HEADLINE>Former guard held over museum raid</HEADLINE>
    <DATELINE>2016-06-15</DATELINE>
    <TEXT>
      <S s_id="0">Police arrested <REF MENT_ID="23" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="DARIO QUILL">Dario Quill, a former guard at <REF MENT_ID="24" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="LINDQVAR MUSEUM">the Lindqvar Museum</REF></REF>, on Tuesday in connection with the theft of <REF MENT_ID="25" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">"The Salt Harvest."</REF></S>
      <S s_id="1">Officers seized <REF MENT_ID="26" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="23" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="DARIO QUILL" REPLACEMENT="Dario Quill" COMM="substitution">the 41-year-old</REF> at dawn at his mother's apartment in the Ropewalk district and led him away in handcuffs.</S>
      <S s_id="2"><REF MENT_ID="27" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="26" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="DARIO QUILL" REPLACEMENT="Dario Quill" COMM="substitution">He</REF> <EXT_MENT ID="28"><REF MENT_ID="29" SYNT_TYPE="VP" ENT_SEM="event" ANTE_ID="24" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" TO_REPLACE="28" REPLACEMENT="worked as a night watchman at the Lindqvar Museum" COMM="insertion">worked</REF> as a night watchman</EXT_MENT> for nine years, until he was dismissed in January for sleeping on duty.</S>
      <S s_id="3">There was no sign of the painting, although searches were continuing at a garage and an allotment.</S>
      <S s_id="4">A second man, aged 29, was arrested at a gym across the city and released without charge in the evening.</S>
      <S s_id="5">Chief Inspector Noor Haddane said the breakthrough had come from a costume shop, whose owner remembered selling a fox mask and a moon mask to the same customer.</S>
      <S s_id="6">The customer paid in cash but asked for his loyalty card to be stamped.</S>
      <S s_id="7">The shopkeeper came forward after seeing a poster about the 500,000-mark reward for tips on <REF MENT_ID="30" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">"The Salt Harvest."</REF></S>
      <S s_id="8">Investigators are also testing fibers found on the skylight by which the burglars entered <REF MENT_ID="31" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="LINDQVAR MUSEUM">the Lindqvar Museum</REF>.</S>
      <S s_id="9">Quill's lawyer, Sabine Roake, said her client denied any involvement and had spent carnival night at home with a cold.</S>
      <S s_id="10">"The police have been under enormous pressure, and they have picked <REF MENT_ID="32" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="27" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="DARIO QUILL" REPLACEMENT="Dario Quill" COMM="substitution">him</REF> up because he is the nearest man with a grievance," she said.</S>
      <S s_id="11">Under the law, a suspect can be held for four days before being brought before a judge.</S>
      <S s_id="12">Neighbors described Quill as a quiet man who kept racing pigeons and had recently bought a motorcycle.</S>
      <S s_id="13">"He carried my shopping up four floors every Saturday," said one, who gave her name only as Mrs. Adler.</S>
      <S s_id="14">Court records show that he owes about 70,000 marks to a betting company and two lenders.</S>
      <S s_id="15">His brother works as a guard at the Maritime Museum and is not under suspicion.</S>
      <S s_id="16">News of Quill's arrest by police reached the Lindqvar Museum, where he had been a guard until this year, in the middle of a staff meeting about the summer program.</S>
      <S s_id="17">The Lindqvar said in a statement that it was "saddened but hopeful" and would not comment further.</S>
      <S s_id="18">The staff union said its members had been treated as suspects for four months and deserved an apology.</S>
      <S s_id="19">Night staff earn about 14 marks an hour, and their number has been halved since 2010.</S>
      <S s_id="20">Aggravated burglary carries a prison term of up to ten years.</S>
      <S s_id="21">Detectives believe that at least one accomplice is still at large.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d5">
    <HEADLINE>"The Salt Harvest" found in boathouse</HEADLINE>
    <DATELINE>2016-10-04</DATELINE>
    <TEXT>
      <S s_id="0">Police have recovered <REF MENT_ID="33" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">"The Salt Harvest,"</REF> eight months after it was stolen from <REF MENT_ID="34" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="LINDQVAR MUSEUM">the Lindqvar Museum</REF>, the culture minister announced on Monday.</S>
      <S s_id="1">Officers found <REF MENT_ID="35" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="33" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="merge">the painting</REF> on Saturday in the rafters of a boathouse at Ebbing, wrapped in a shower curtain.</S>
      <S s_id="2">The spot is less than a kilometer from the marshes where Verhoy painted <REF MENT_ID="36" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="35" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='"The Salt Harvest"' COMM="substitution">it</REF>.</S>
      <S s_id="3">"We have <REF MENT_ID="37" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="36" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="substitution">it</REF> back," said the minister, Ravi Tennant, who was visibly moved.</S>
      <S s_id="4">"I have been practicing that sentence since February."</S>
      <S s_id="5">Experts confirmed its identity from a customs stamp on the reverse and a thumbprint in the lower left corner.</S>
      <S s_id="6"><REF MENT_ID="38" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="37" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='The canvas of "The Salt Harvest"' COMM="merge">The canvas</REF> has a tear about 20 centimeters long, and paint has flaked away where it was rolled up.</S>
      <S s_id="7">Damp has also left a bloom of mold across <REF MENT_ID="39" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="38" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT='the sky of "The Salt Harvest"' COMM="insertion">the sky</REF>.</S>
      <S s_id="8">The faces of the five women are unharmed.</S>
      <S s_id="9">"I have seen worse come back from a loan to a respectable institution," said the museum's chief conservator, Yara Lindo.</S>
      <S s_id="10">The boathouse belongs to a retired pilot who lives abroad and apparently knew nothing of its contents.</S>
      <S s_id="11">Detectives were led there by a rent receipt discovered in the lining of a motorcycle jacket.</S>
      <S s_id="12">The jacket belongs to <REF MENT_ID="40" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="DARIO QUILL">Dario Quill</REF>, who has been in custody since police detained him in June.</S>
      <S s_id="13"><REF MENT_ID="41" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="40" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="DARIO QUILL" REPLACEMENT="Dario Quill, the former Lindqvar Museum guard," COMM="substitution">The former guard</REF> has refused to answer questions and is due to stand trial in the spring.</S>
      <S s_id="14">A warrant has been issued for his cousin, Lucan Frey, a roofer, who is thought to have left the country.</S>
      <S s_id="15">Officers also found two outboard motors and a church candlestick, which had been reported stolen in separate cases.</S>
      <S s_id="16"><REF MENT_ID="42" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="38" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='The recovered picture "The Salt Harvest"' COMM="merge">The recovered picture</REF> was driven to Port Averne under escort on Sunday night, at no more than 50 kilometers an hour.</S>
      <S s_id="17">As word spread, ships in the harbor sounded their horns, and a crowd gathered in Customs Square.</S>
      <S s_id="18">The queen, who learned to draw by copying Ansa Verhoy's "The Salt Harvest" as a child, said in a rare personal statement that its recovery had made her happier than she could say.</S>
      <S s_id="19">The brewery on the quay said it would serve free beer for one hour on Friday.</S>
      <S s_id="20">Chief Inspector Noor Haddane said she had looked at the picture for about a minute and then gone home to bed.</S>
      <S s_id="21">"It is smaller than I expected," she said.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d6">
    <HEADLINE>Trial opens in museum theft case</HEADLINE>
    <DATELINE>2017-04-04</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="43" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="DARIO QUILL">Dario Quill</REF> went on trial on Monday, accused of using what he learned in nine years on the security staff of <REF MENT_ID="44" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="LINDQVAR MUSEUM">the Lindqvar Museum</REF> to plan the country's biggest art theft.</S>
      <S s_id="1">Wearing a gray suit too large for him, he spoke only to confirm his name and plead not guilty.</S>
      <S s_id="2">Prosecutor Edda Marsh told the three judges that the case was about "debt, spite and a ladder."</S>
      <S s_id="3">Both sides accept that two masked men lowered themselves from <REF MENT_ID="45" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="44" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the roof of the Lindqvar Museum" COMM="insertion">the roof</REF> into the east gallery and cut <REF MENT_ID="46" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">"The Salt Harvest"</REF> from its frame before escaping with it.</S>
      <S s_id="4">The only question is whether the defendant was one of them.</S>
      <S s_id="5">Marsh said he was among the few people who knew that <REF MENT_ID="47" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="44" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="the alarm of the Lindqvar Museum" COMM="insertion">the alarm</REF> was dead that night.</S>
      <S s_id="6">She showed the court a page from the control room log, on which the fault had been recorded in his handwriting.</S>
      <S s_id="7">Phone records place him near the boathouse at Ebbing on four occasions, she said.</S>
      <S s_id="8">She added that he had tried to sell the picture to a nightclub owner, who laughed at him.</S>
      <S s_id="9">For the defense, Sabine Roake said her client went to Ebbing to release his pigeons.</S>
      <S s_id="10">She said that he had lent the jacket containing the rent receipt to his cousin, Lucan Frey, who has never been found.</S>
      <S s_id="11">"The state has lost one man and would like to make do with another," she said.</S>
      <S s_id="12">Roake also complained that officers had questioned <REF MENT_ID="48" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="43" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="DARIO QUILL" REPLACEMENT="Dario Quill" COMM="substitution">him</REF> for six hours after his arrest without a lawyer present.</S>
      <S s_id="13">The presiding judge, Tobias Wren, said he would rule on that point later.</S>
      <S s_id="14">The first witness was the owner of a costume shop, who identified the defendant but conceded that she had sold some 300 masks that week.</S>
      <S s_id="15">Asked whether she hoped to collect the reward put up for information on <REF MENT_ID="49" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="46" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="merge">the painting</REF>, she said that she had a roof to mend like anyone else.</S>
      <S s_id="16">Quill, a former Lindqvar Museum guard who was arrested by police last June, has twice been refused bail on the ground that he might follow his cousin abroad.</S>
      <S s_id="17">People began lining up at 5 a.m. for the 40 seats in the public gallery.</S>
      <S s_id="18">Among them was the defendant's mother, who brought sandwiches for the ushers.</S>
      <S s_id="19">If convicted, Quill could be sent to prison for up to ten years.</S>
      <S s_id="20">Because of the interest from abroad, the justice ministry has rented a nearby cinema, where about 120 accredited journalists are following the proceedings on a screen with simultaneous translation.</S>
      <S s_id="21">The court is to visit the museum on Thursday, after closing time.</S>
      <S s_id="22">The trial is expected to last five weeks.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d7">
    <HEADLINE>Quill gets six years</HEADLINE>
    <DATELINE>2017-05-13</DATELINE>
    <TEXT>
      <S s_id="0">A court in Port Averne sentenced <REF MENT_ID="50" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="DARIO QUILL">Dario Quill</REF> to six years in prison on Friday for stealing <REF MENT_ID="51" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">"The Salt Harvest"</REF> from <REF MENT_ID="52" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="LINDQVAR MUSEUM">the Lindqvar Museum</REF>.</S>
      <S s_id="1"><REF MENT_ID="53" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="50" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="DARIO QUILL" REPLACEMENT="Dario Quill" COMM="substitution">He</REF> showed no emotion as the judge handed down the jail term, but his mother cried out and was helped from the room.</S>
      <S s_id="2">Prosecutors had asked for nine years.</S>
      <S s_id="3">"<REF MENT_ID="54" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="53" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="DARIO QUILL" REPLACEMENT="You, Dario Quill," COMM="substitution">You</REF> were paid to guard <REF MENT_ID="55" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="52" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="LINDQVAR MUSEUM" REPLACEMENT="the Lindqvar Museum" COMM="merge">that museum</REF>, and you turned what you knew against it," Judge Tobias Wren told him.</S>
      <S s_id="4">The judge said he had taken into account the defendant's clean record and his decision, in the fourth week of the trial, to change his plea.</S>
      <S s_id="5">In two days of testimony, Quill said the idea had begun as a joke over a game of darts.</S>
      <S s_id="6">He said he had expected the government to pay quietly within a week, and had not known whom to call when it did not.</S>
      <S s_id="7">He admitted that he had ripped <REF MENT_ID="56" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="51" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="merge">the painting</REF> when it caught on a bolt as he climbed out.</S>
      <S s_id="8">"I looked at those women every night for nine years," he said.</S>
      <S s_id="9">"I never meant them any harm."</S>
      <S s_id="10">His cousin, Lucan Frey, was sentenced in his absence to eight years in prison.</S>
      <S s_id="11">Frey was last seen boarding a freighter in July, and police believe he is living under another name.</S>
      <S s_id="12">The court ordered the two men to pay 640,000 marks in costs and compensation, a sum that lawyers agreed would never be collected.</S>
      <S s_id="13">The eleven months that have passed since police took <REF MENT_ID="57" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ANTE_ID="54" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="DARIO QUILL" REPLACEMENT="Dario Quill" COMM="substitution">Quill</REF> into custody will be deducted from his six-year term.</S>
      <S s_id="14">Most first offenders in the country are released after serving about two-thirds of their time.</S>
      <S s_id="15">His lawyer, Sabine Roake, called the outcome severe and said she would consider an appeal.</S>
      <S s_id="16">The judgment also had hard words for <REF MENT_ID="58" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="55" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="LINDQVAR MUSEUM" REPLACEMENT="the Lindqvar Museum" COMM="merge">the museum</REF>, which it said had "all but sent an invitation" by leaving its alarm disconnected on the night of the raid.</S>
      <S s_id="17">Its director at the time, Casper Oyelle, stepped down in December and now runs a sculpture park.</S>
      <S s_id="18">Victims' groups noted that the prison sentence given to Dario Quill was longer than the average for armed robbery, and asked whether the courts valued canvas above bank clerks.</S>
      <S s_id="19">Outside the court, Chief Inspector Noor Haddane said the file would stay open until Frey was caught.</S>
      <S s_id="20">She said the two carnival masks would be given to the police academy.</S>
      <S s_id="21">Quill's pigeons have been adopted by a club in Ebbing.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d8">
    <HEADLINE>Restorers find a sixth figure</HEADLINE>
    <DATELINE>2017-11-20</DATELINE>
    <TEXT>
      <S s_id="0">Conservators repairing the damage to <REF MENT_ID="59" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">"The Salt Harvest"</REF> have discovered a child hidden beneath the paint, the Lindqvar Museum said on Sunday.</S>
      <S s_id="1">X-ray images show a girl of about five sitting on an upturned basket at the right of the scene.</S>
      <S s_id="2"><REF MENT_ID="60" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="ANSA VERHOY">Ansa Verhoy</REF> evidently <EXT_MENT ID="61"><REF MENT_ID="62" SYNT_TYPE="VP" ENT_SEM="event" ANTE_ID="59" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" TO_REPLACE="61" REPLACEMENT='painted the figure in "The Salt Harvest" in some detail' COMM="insertion">painted</REF> the figure in some detail</EXT_MENT> and then covered it with a heap of salt.</S>
      <S s_id="3">Scholars think that the girl may be her niece, Tilde, who died of diphtheria in the winter of 1890.</S>
      <S s_id="4">"It changes how you read the whole picture," said Maren Toft, the author of a biography.</S>
      <S s_id="5">"One of the women is looking at that spot, and we always thought she was just tired."</S>
      <S s_id="6"><REF MENT_ID="63" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="59" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='The painting "The Salt Harvest"' COMM="merge">The painting</REF> has been in the museum's workshop since detectives retrieved it from a boathouse last year.</S>
      <S s_id="7">It had never been X-rayed before, because curators were unwilling to take it off the wall for long enough.</S>
      <S s_id="8">Chief conservator Yara Lindo and two assistants spent five months closing <REF MENT_ID="64" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="63" REF_TYPE="Bridging anaphora" REL_SEM="Part-of" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT='the tear in "The Salt Harvest"' COMM="insertion">the tear</REF>, joining some 900 threads one at a time under a microscope.</S>
      <S s_id="9">They used a glue made from the swim bladders of sturgeon, applied with a dentist's probe.</S>
      <S s_id="10">On a good day, Lindo said, they advanced by two millimeters.</S>
      <S s_id="11">The team has also removed a coat of varnish added in the 1930s, which had turned the color of tea.</S>
      <S s_id="12">The famous green sky proves to be closer to turquoise, a result that has already prompted angry letters.</S>
      <S s_id="13">Analysis showed that <REF MENT_ID="65" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="60" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="ANSA VERHOY" REPLACEMENT="Ansa Verhoy" COMM="substitution">the artist</REF> mixed real salt into her white paint when she made <REF MENT_ID="66" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="63" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="merge">the work</REF>.</S>
      <S s_id="14">There are no plans to uncover the child.</S>
      <S s_id="15">"She made her decision, and it is not for us to overrule her," Lindo said.</S>
      <S s_id="16">"The Salt Harvest" was torn and stained with mold after it was stolen last year by Dario Quill, a former guard at the Lindqvar Museum, who was given a six-year prison term in May.</S>
      <S s_id="17">The project has cost 380,000 marks, about half of it raised by schools.</S>
      <S s_id="18">A second picture, "The Salt Carriers," was examined at the same time and found to be in perfect condition.</S>
      <S s_id="19">The museum is also treating a dozen prints that were damaged by a burst pipe in August.</S>
      <S s_id="20">The findings will be published in the spring, along with a catalog of Verhoy's 112 known works.</S>
      <S s_id="21">The central bank said it did not intend to change the color of the 50-mark note.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d9">
    <HEADLINE>Crowds welcome painting home</HEADLINE>
    <DATELINE>2018-02-09</DATELINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="67" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="THE SALT HARVEST">"The Salt Harvest"</REF> went back on display at <REF MENT_ID="68" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="LINDQVAR MUSEUM">the Lindqvar Museum</REF> on Thursday, two years to the day after it was stolen.</S>
      <S s_id="1">About 7,000 people waited in sleet to see it, in a line that stretched twice around Customs Square.</S>
      <S s_id="2">The first through the door was Agnes Moll, 88, whose grandmother is the second woman from the left.</S>
      <S s_id="3">"She looks well, considering," Moll said.</S>
      <S s_id="4"><REF MENT_ID="69" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="67" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT="Verhoy's masterpiece &quot;The Salt Harvest&quot;" COMM="merge"><REF MENT_ID="70" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="ANSA VERHOY">Verhoy</REF>'s masterpiece</REF> now hangs behind laminated glass in a sealed case with its own climate control.</S>
      <S s_id="5">The scar where <REF MENT_ID="71" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="69" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="substitution">it</REF> was torn can be seen only by crouching and looking up toward the light.</S>
      <S s_id="6">A screen beside it shows the X-ray of the hidden child.</S>
      <S s_id="7">The museum has spent 4 million marks on security, including 90 cameras and sensors that detect a hand within ten centimeters of a frame.</S>
      <S s_id="8">The overhaul was ordered after it emerged that the Lindqvar's old alarm had not been working on the night of the burglary, for want of a part costing less than a pair of shoes.</S>
      <S s_id="9">The new alarm failed briefly during a test last month, but engineers say the fault has been corrected.</S>
      <S s_id="10">The skylight that the thieves used to get into <REF MENT_ID="72" SYNT_TYPE="NP" ENT_SEM="main location" ANTE_ID="68" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="LINDQVAR MUSEUM" REPLACEMENT="the Lindqvar Museum" COMM="merge">the building</REF> has been bricked up.</S>
      <S s_id="11">"We considered keeping it as an exhibit, but the insurers did not see the joke," said the new director, Imke Sarraf.</S>
      <S s_id="12">The number of night guards has been raised from two to six, and their pay has gone up by a fifth.</S>
      <S s_id="13">Admission will be free until the end of the month.</S>
      <S s_id="14">Guests at a reception on Wednesday included Noor Haddane, the detective whose team tracked down and brought back <REF MENT_ID="73" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="71" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="merge">the picture</REF>.</S>
      <S s_id="15">Also present was the costume seller who received half of the reward that local firms had offered for leads on <REF MENT_ID="74" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="73" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="THE SALT HARVEST" REPLACEMENT='the painting "The Salt Harvest"' COMM="substitution">it</REF>.</S>
      <S s_id="16">The other half has been given to a fund for young painters.</S>
      <S s_id="17"><REF MENT_ID="75" SYNT_TYPE="PROPNAME" ENT_SEM="entity" ENT_ID="DARIO QUILL">Dario Quill</REF>, who is serving six years in Stennick prison for the crime, was refused permission to give interviews.</S>
      <S s_id="18">His lawyer said he had dropped his appeal and was working in the library.</S>
      <S s_id="19">An exhibition in the next room tells how "The Salt Harvest" was taken, damaged and found again, and includes the rope ladder, the shower curtain and a poster offering a reward for information about the painting.</S>
      <S s_id="20">A television series about the affair is to begin filming in the summer.</S>
      <S s_id="21">Several foreign museums have asked to borrow the painting, but Sarraf said the answer would be no for at least ten years.</S>
      <S s_id="22">"It has traveled enough," she said.</S>
    </TEXT>
  </DOC>
  <HYPOTHESES>
    <H h_id="1">
      <H_sentence>The painting "The Salt Harvest" was stolen.</H_sentence>
      <text doc_id="d1" s_id="0" evaluation="YES"/>
      <text doc_id="d1" s_id="7" evaluation="YES"/>
      <text doc_id="d1" s_id="18" evaluation="YES"/>
      <text doc_id="d2" s_id="0" evaluation="YES"/>
      <text doc_id="d2" s_id="21" evaluation="YES"/>
      <text doc_id="d3" s_id="3" evaluation="YES"/>
      <text doc_id="d4" s_id="0" evaluation="YES"/>
      <text doc_id="d5" s_id="0" evaluation="YES"/>
      <text doc_id="d6" s_id="3" evaluation="YES"/>
      <text doc_id="d7" s_id="0" evaluation="YES"/>
      <text doc_id="d8" s_id="16" evaluation="YES"/>
      <text doc_id="d9" s_id="0" evaluation="YES"/>
      <text doc_id="d9" s_id="19" evaluation="YES"/>
    </H>
    <H h_id="2">
      <H_sentence>"The Salt Harvest" is a work by Ansa Verhoy.</H_sentence>
      <text doc_id="d1" s_id="1" evaluation="YES"/>
      <text doc_id="d1" s_id="18" evaluation="YES"/>
      <text doc_id="d2" s_id="0" evaluation="YES"/>
      <text doc_id="d3" s_id="19" evaluation="YES"/>
      <text doc_id="d5" s_id="2" evaluation="YES"/>
      <text doc_id="d5" s_id="18" evaluation="YES"/>
      <text doc_id="d8" s_id="2" evaluation="YES"/>
      <text doc_id="d8" s_id="13" evaluation="YES"/>
      <text doc_id="d9" s_id="4" evaluation="YES"/>
    </H>
    <H h_id="3">
      <H_sentence>Burglars got into the Lindqvar Museum through the roof.</H_sentence>
      <text doc_id="d1" s_id="4" evaluation="YES"/>
      <text doc_id="d2" s_id="9" evaluation="YES"/>
      <text doc_id="d2" s_id="16" evaluation="YES"/>
      <text doc_id="d4" s_id="8" evaluation="YES"/>
      <text doc_id="d6" s_id="3" evaluation="YES"/>
      <text doc_id="d9" s_id="10" evaluation="YES"/>
    </H>
    <H h_id="4">
      <H_sentence>The Lindqvar Museum's alarm was not working during the burglary.</H_sentence>
      <text doc_id="d2" s_id="0" evaluation="YES"/>
      <text doc_id="d2" s_id="2" evaluation="YES"/>
      <text doc_id="d2" s_id="16" evaluation="YES"/>
      <text doc_id="d6" s_id="5" evaluation="YES"/>
      <text doc_id="d7" s_id="16" evaluation="YES"/>
      <text doc_id="d9" s_id="8" evaluation="YES"/>
    </H>
    <H h_id="5">
      <H_sentence>A reward was offered for information about "The Salt Harvest".</H_sentence>
      <text doc_id="d3" s_id="0" evaluation="YES"/>
      <text doc_id="d3" s_id="1" evaluation="YES"/>
      <text doc_id="d3" s_id="14" evaluation="YES"/>
      <text doc_id="d4" s_id="7" evaluation="YES"/>
      <text doc_id="d6" s_id="15" evaluation="YES"/>
      <text doc_id="d9" s_id="15" evaluation="YES"/>
      <text doc_id="d9" s_id="19" evaluation="YES"/>
    </H>
    <H h_id="6">
      <H_sentence>Police arrested Dario Quill.</H_sentence>
      <text doc_id="d4" s_id="0" evaluation="YES"/>
      <text doc_id="d4" s_id="1" evaluation="YES"/>
      <text doc_id="d4" s_id="10" evaluation="YES"/>
      <text doc_id="d4" s_id="16" evaluation="YES"/>
      <text doc_id="d5" s_id="12" evaluation="YES"/>
      <text doc_id="d6" s_id="12" evaluation="YES"/>
      <text doc_id="d6" s_id="16" evaluation="YES"/>
      <text doc_id="d7" s_id="13" evaluation="YES"/>
    </H>
    <H h_id="7">
      <H_sentence>Dario Quill worked as a guard at the Lindqvar Museum.</H_sentence>
      <text doc_id="d4" s_id="0" evaluation="YES"/>
      <text doc_id="d4" s_id="2" evaluation="YES"/>
      <text doc_id="d4" s_id="16" evaluation="YES"/>
      <text doc_id="d5" s_id="13" evaluation="YES"/>
      <text doc_id="d6" s_id="0" evaluation="YES"/>
      <text doc_id="d6" s_id="16" evaluation="YES"/>
      <text doc_id="d7" s_id="3" evaluation="YES"/>
      <text doc_id="d8" s_id="16" evaluation="YES"/>
    </H>
    <H h_id="8">
      <H_sentence>"The Salt Harvest" was recovered.</H_sentence>
      <text doc_id="d5" s_id="0" evaluation="YES"/>
      <text doc_id="d5" s_id="1" evaluation="YES"/>
      <text doc_id="d5" s_id="3" evaluation="YES"/>
      <text doc_id="d5" s_id="16" evaluation="YES"/>
      <text doc_id="d5" s_id="18" evaluation="YES"/>
      <text doc_id="d8" s_id="6" evaluation="YES"/>
      <text doc_id="d9" s_id="0" evaluation="YES"/>
      <text doc_id="d9" s_id="14" evaluation="YES"/>
      <text doc_id="d9" s_id="19" evaluation="YES"/>
    </H>
    <H h_id="9">
      <H_sentence>"The Salt Harvest" was damaged.</H_sentence>
      <text doc_id="d5" s_id="6" evaluation="YES"/>
      <text doc_id="d5" s_id="7" evaluation="YES"/>
      <text doc_id="d7" s_id="7" evaluation="YES"/>
      <text doc_id="d8" s_id="0" evaluation="YES"/>
      <text doc_id="d8" s_id="8" evaluation="YES"/>
      <text doc_id="d8" s_id="16" evaluation="YES"/>
      <text doc_id="d9" s_id="5" evaluation="YES"/>
      <text doc_id="d9" s_id="19" evaluation="YES"/>
    </H>
    <H h_id="10">
      <H_sentence>Dario Quill was sentenced to prison.</H_sentence>
      <text doc_id="d7" s_id="0" evaluation="YES"/>
      <text doc_id="d7" s_id="1" evaluation="YES"/>
      <text doc_id="d7" s_id="13" evaluation="YES"/>
      <text doc_id="d7" s_id="18" evaluation="YES"/>
      <text doc_id="d8" s_id="16" evaluation="YES"/>
      <text doc_id="d9" s_id="17" evaluation="YES"/>
    </H>
  </HYPOTHESES>
</TOPIC>
