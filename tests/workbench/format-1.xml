<TOPIC t_id="dam">
  <DOC doc_id="a">
    <HEADLINE>Dam bursts</HEADLINE>
    <TEXT>
      <S s_id="0">The dam burst on Monday.</S>
      <S s_id="1">Nobody was hurt.</S>
      <S s_id="2">No.</S>
      <S s_id="3">No.</S>
      <S s_id="4">No.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="b">
    <TEXT>
      <S s_id="0">Repairs have begun.</S>
      <S s_id="1">Nobody was hurt.</S>
    </TEXT>
  </DOC>
  <HYPOTHESES>
    <H h_id="1">
      <H_sentence>A dam burst.</H_sentence>
      <text doc_id="a" s_id="0" evaluation="YES"/>
    </H>
  </HYPOTHESES>
</TOPIC>
