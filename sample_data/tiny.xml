<?xml version="1.0" encoding="UTF-8"?>
<!-- The events, people and places in this topic are invented. Its judgements and references are model-labelled. -->
<TOPIC t_id="tiny" title="Flood in Kelderby">
  <DOC doc_id="d1">
    <HEADLINE>River floods Kelderby</HEADLINE>
    <TEXT>
      <S s_id="0">The river Senn flooded dozens of homes in <REF MENT_ID="1" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="KELDERBY">Kelderby</REF> on Monday.</S>
      <S s_id="1">Water poured into <REF MENT_ID="2" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="1" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" REPLACEMENT="forty houses in Kelderby" COMM="insertion">forty houses</REF> before dawn.</S>
      <S s_id="2">Some homes <EXT_MENT ID="3"><REF MENT_ID="4" SYNT_TYPE="VP" ENT_SEM="event" ANTE_ID="1" REF_TYPE="Bridging anaphora" REL_SEM="Space-Located" SCOPE="Extra" DIRECTION="Backward" TO_REPLACE="3" REPLACEMENT="were still flooded at noon in Kelderby" COMM="insertion">were still flooded</REF> at noon</EXT_MENT>.</S>
      <S s_id="3"><REF MENT_ID="5" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="IDA BRENN">Mayor Ida Brenn</REF> toured the town by boat.</S>
      <S s_id="4"><REF MENT_ID="6" SYNT_TYPE="PRON" ENT_SEM="entity" ANTE_ID="5" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="IDA BRENN" REPLACEMENT="Ida Brenn" COMM="substitution">She</REF> opened a shelter in the school.</S>
      <S s_id="5">Engineers found cracks in <REF MENT_ID="7" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="OLD TOLLAND BRIDGE">the old Tolland bridge</REF>.</S>
      <S s_id="6">Police closed <REF MENT_ID="8" SYNT_TYPE="NP" ENT_SEM="entity" ANTE_ID="7" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="OLD TOLLAND BRIDGE" REPLACEMENT="the old Tolland bridge" COMM="merge">the bridge</REF> that night.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d2">
    <HEADLINE>Kelderby starts to clean up</HEADLINE>
    <TEXT>
      <S s_id="0"><REF MENT_ID="9" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="OLD TOLLAND BRIDGE">The old Tolland bridge</REF> remained closed on Wednesday.</S>
      <S s_id="1">Drivers must use <REF MENT_ID="10" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="NEW BRIDGE">the new bridge</REF> instead.</S>
      <S s_id="2"><REF MENT_ID="11" SYNT_TYPE="NP" ENT_SEM="entity" ENT_ID="NEW BRIDGE">The new bridge</REF> was closed for only an hour during the storm.</S>
      <S s_id="3">Sixty people slept in the shelter that Ida Brenn opened on Monday.</S>
      <S s_id="4">The council denied that it had agreed to pay for a flood wall.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d3">
    <HEADLINE>Kelderby council meets</HEADLINE>
    <TEXT>
      <S s_id="0">Residents packed the town hall in <REF MENT_ID="12" SYNT_TYPE="PROPNAME" ENT_SEM="main location" ENT_ID="KELDERBY">Kelderby</REF> on Friday.</S>
      <S s_id="1">They asked the council to <REF MENT_ID="13" SYNT_TYPE="VP" ENT_SEM="event" ENT_ID="PAYING FOR A FLOOD WALL">pay</REF> for a flood wall.</S>
      <S s_id="2">This time the council <REF MENT_ID="14" SYNT_TYPE="VP" ENT_SEM="event" ANTE_ID="13" REF_TYPE="Co-Referential anaphora" REL_SEM="Identity" SCOPE="Extra" DIRECTION="Backward" ENT_ID="PAYING FOR A FLOOD WALL" REPLACEMENT="agreed to pay for a flood wall" COMM="merge">agreed</REF>.</S>
      <S s_id="3">Ida Brenn plans to open a flood museum next year.</S>
    </TEXT>
  </DOC>
  <HYPOTHESES>
    <H h_id="1">
      <H_sentence>Homes in Kelderby were flooded.</H_sentence>
      <text doc_id="d1" s_id="0" evaluation="YES"/>
      <text doc_id="d1" s_id="1" evaluation="YES"/>
      <text doc_id="d1" s_id="2" evaluation="YES"/>
    </H>
    <H h_id="2">
      <H_sentence>Ida Brenn opened a shelter.</H_sentence>
      <text doc_id="d1" s_id="4" evaluation="YES"/>
      <text doc_id="d2" s_id="3" evaluation="YES"/>
    </H>
    <H h_id="3">
      <H_sentence>The old Tolland bridge was closed.</H_sentence>
      <text doc_id="d1" s_id="6" evaluation="YES"/>
      <text doc_id="d2" s_id="0" evaluation="YES"/>
    </H>
    <H h_id="4">
      <H_sentence>The council agreed to pay for a flood wall.</H_sentence>
      <text doc_id="d3" s_id="2" evaluation="YES"/>
    </H>
  </HYPOTHESES>
</TOPIC>
