titles: >-
  e.g i.e cf Dr Prof Mr Mrs Ms vs
others: >-
  etc ca St Jr Inc Ltd Co Corp
