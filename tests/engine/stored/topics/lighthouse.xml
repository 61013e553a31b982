<TOPIC t_id="lighthouse">
  <DOC doc_id="d1">
    <HEADLINE>Lightning hits Orrin lighthouse</HEADLINE>
    <TEXT>
      <S s_id="0">Lightning struck the Orrin lighthouse on Sunday night.</S>
      <S s_id="1">The keeper, Mara Holt, was not hurt.</S>
      <S s_id="2">She lit a spare lamp within the hour.</S>
      <S s_id="3">Two trawlers were at sea at the time.</S>
      <S s_id="4">Both came home safely before dawn.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d2">
    <HEADLINE>Orrin lighthouse reopens</HEADLINE>
    <TEXT>
      <S s_id="0">The Orrin lighthouse reopened on Friday after a lightning strike.</S>
      <S s_id="1">Repairs cost nine thousand pounds.</S>
      <S s_id="2">The council thanked Mara Holt for lighting a spare lamp.</S>
      <S s_id="3">A new roof is planned for the spring.</S>
    </TEXT>
  </DOC>
  <HYPOTHESES>
    <H h_id="1">
      <H_sentence>Lightning hit the Orrin lighthouse.</H_sentence>
      <text doc_id="d1" s_id="0" evaluation="YES"/>
      <text doc_id="d2" s_id="0" evaluation="YES"/>
    </H>
    <H h_id="2">
      <H_sentence>Mara Holt lit a spare lamp.</H_sentence>
      <text doc_id="d1" s_id="2" evaluation="YES"/>
      <text doc_id="d2" s_id="2" evaluation="YES"/>
    </H>
    <H h_id="3">
      <H_sentence>The Orrin lighthouse was repaired.</H_sentence>
      <text doc_id="d2" s_id="1" evaluation="YES"/>
    </H>
  </HYPOTHESES>
</TOPIC>
