<TOPIC t_id="bakery">
  <DOC doc_id="d1">
    <HEADLINE>Bakery wins prize</HEADLINE>
    <TEXT>
      <S s_id="0">The Fennel bakery won a national prize on Monday.</S>
      <S s_id="1">Its owner, Tom Adair, opened the shop in 2011.</S>
      <S s_id="2">He employs twelve people in the village.</S>
      <S s_id="3">Judges tasted four hundred loaves in two days.</S>
    </TEXT>
  </DOC>
  <DOC doc_id="d2">
    <HEADLINE>Queues at prize bakery</HEADLINE>
    <TEXT>
      <S s_id="0">Queues formed at the prize-winning Fennel bakery on Tuesday.</S>
      <S s_id="1">The bread sold out before nine in the morning.</S>
      <S s_id="2">Tom Adair said his twelve workers were tired.</S>
      <S s_id="3">He hopes to open a second shop next year.</S>
    </TEXT>
  </DOC>
  <HYPOTHESES>
    <H h_id="1">
      <H_sentence>The Fennel bakery won a prize.</H_sentence>
      <text doc_id="d1" s_id="0" evaluation="YES"/>
      <text doc_id="d2" s_id="0" evaluation="YES"/>
    </H>
    <H h_id="2">
      <H_sentence>Tom Adair has twelve employees.</H_sentence>
      <text doc_id="d1" s_id="2" evaluation="YES"/>
      <text doc_id="d2" s_id="2" evaluation="YES"/>
    </H>
    <H h_id="3">
      <H_sentence>The Fennel bakery ran out of bread.</H_sentence>
      <text doc_id="d2" s_id="1" evaluation="YES"/>
    </H>
  </HYPOTHESES>
</TOPIC>
