hesitations: äh ähm öh öhm ehm hm
lookalikes: []
# A relative pronoun meets an article in "die die", and a verb its like in "was gesagt wurde, wurde getan".
doubled: >-
  alles als bin bitte bla danke das dem den der die doch essen ganz genau gleich gut ha habe haben hallo hat
  hatte hatten hätte hätten ihr immer ist ja kann können lange langsam muss müssen na nein nie schnell
  sehr sein sie sind so soll sollen sollte viel viele vielen war waren wäre weit werde werden will wird
  wirklich wollen wurde wurden würde würden
two_sided: es an auf aus mit vor zu um nach
links: aber also dass denn ob oder und weil wenn
joiners: für oder um und
numbers: null eins zwei zwo drei vier fünf sechs sieben acht neun zehn elf zwölf zwanzig hundert
leads_on: >-
  aber als am an auf bei bin dass dem den der die du ein eine einem einen einer er es für habe haben
  hat ich im in ist mit oder sind und von war weil wenn wir zu zum zur
clause_openers: >-
  aber als bevor da damit dann das dass dem den denn der die ich nachdem ob obwohl sondern um warum
  was weil wenn wie wir wo
