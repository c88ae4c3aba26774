titles: >-
  د أ م ص ج ط أ.د Dr Prof Mr Mrs Ms vs
others: >-
  ق.م etc St Jr Inc Ltd Co Corp
