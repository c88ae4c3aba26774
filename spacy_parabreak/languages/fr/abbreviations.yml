titles: >-
  MM Mme Mmes Mlle Mlles Mgr Me Pr Ste cf p.ex ex boul bd av apr resp Dr Prof Mr Mrs Ms vs
others: >-
  etc Cie éd coll trad dir ibid op cit env J.-C hab min max sq suiv c.-à-d St Jr Inc Ltd Co Corp
before_numbers: >-
  art chap vol t pp fig tél janv févr avr juil sept oct nov déc al liv ann app arr paragr sect tab
  réf
