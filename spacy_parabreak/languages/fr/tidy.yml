hesitations: euh heu hum hm
lookalikes: []
# A subject meets its reflexive pronoun in "nous nous", and a stressed pronoun its subject in "elle, elle".
doubled: >-
  allez beaucoup bien bla bon bravo ça doucement elle elles en été faire fait ha là loin lui merci non
  nous oui petit si tout toute très trop vite voilà vous vraiment
links: alors donc et mais ou que si
joiners: à au en et par
numbers: zéro deux trois quatre cinq six sept huit neuf dix onze douze vingt cent
leads_on: >-
  à a au avec c'est ce dans de des du en est et il ils j'ai je la le les mais on ou par pour que qui
  sont sur tu un une
clause_openers: alors c'est car donc elle et il ils j'ai je mais nous on parce puis vous
