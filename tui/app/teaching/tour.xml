<?xml version="1.0" encoding="UTF-8"?>
<!-- The events, people and places in this topic are invented. Its judgements are model-labelled. -->
<TOPIC t_id="tour" title="Flood in Kelderby">
  <DOC doc_id="d1">
    <HEADLINE>River bursts its banks in Kelderby</HEADLINE>
    <TEXT>
      <S s_id="0">The river Senn flooded dozens of homes in Kelderby on Monday.</S>
      <S s_id="1">Mayor Ida Brenn toured the streets by boat.</S>
      <S s_id="2">She resigned that evening.</S>
      <S s_id="3">Volunteers brought blankets and soup.</S>
      <S s_id="4">Heavy rain fell all through the night.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d2">
    <HEADLINE>Kelderby counts the cost</HEADLINE>
    <TEXT>
      <S s_id="0">Kelderby began to clean up on Wednesday.</S>
      <S s_id="1">The storm also wrecked the Tolland ferry.</S>
      <S s_id="2">The captain was arrested.</S>
      <S s_id="3">Police said two people drowned.</S>
      <S s_id="4">Residents asked whether the council had built a dam.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d3">
    <HEADLINE>Families return to Kelderby</HEADLINE>
    <TEXT>
      <S s_id="0">Families in Kelderby returned to their flooded homes on Friday.</S>
      <S s_id="1">Water had filled their kitchens and bedrooms.</S>
      <S s_id="2">Forty houses were still flooded.</S>
      <S s_id="3">Many blamed Mayor Ida Brenn, who has resigned.</S>
    </TEXT>
  </DOC>
  <HYPOTHESES>
    <H h_id="1">
      <H_sentence>Homes in Kelderby were flooded.</H_sentence>
      <text doc_id="d1" s_id="0" evaluation="YES"/>
      <text doc_id="d3" s_id="0" evaluation="YES"/>
      <text doc_id="d3" s_id="1" evaluation="YES"/>
      <text doc_id="d3" s_id="2" evaluation="YES"/>
    </H>
    <H h_id="2">
      <H_sentence>Mayor Ida Brenn resigned.</H_sentence>
      <text doc_id="d1" s_id="2" evaluation="YES"/>
      <text doc_id="d3" s_id="3" evaluation="YES"/>
    </H>
    <H h_id="3">
      <H_sentence>Rain fell in Kelderby.</H_sentence>
      <text doc_id="d1" s_id="4" evaluation="YES"/>
    </H>
    <H h_id="4">
      <H_sentence>The captain of the Tolland ferry was arrested.</H_sentence>
      <text doc_id="d2" s_id="2" evaluation="YES"/>
    </H>
    <H h_id="5" judged="yes">
      <H_sentence>The council built a dam.</H_sentence>
    </H>
    <H h_id="6">
      <H_sentence>Three people drowned.</H_sentence>
      <text doc_id="d2" s_id="3" evaluation="CONTRADICTION"/>
    </H>
  </HYPOTHESES>
</TOPIC>
