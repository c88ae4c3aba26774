# The words that shape a title. xx/phrases.yml explains the keys.
capital_nouns: true
cases: true
article: der die das ein eine
determiner: dem den einem einen einer ihre ihrer ihren ihrem seine seiner seinen seinem unsere unserer
of: des eines von vom
of_after_noun: der einer
and: und
preposition: in im für mit zur zum zu auf aus bei beim am an gegen ohne zwischen
question: wie warum
auxiliary: ist sind war waren wird werden wurde wurden hat haben kann können
other: äh ähm öh öhm hm hmm mhm ne nee naja okay ok halt quasi irgendwie sozusagen eigentlich hallo danke
vague: >-
  ding dinge sache sachen bisschen art weise teil teile punkt zeit tag tage tagen woche wochen jahr
  jahre jahren jahres minute minuten moment mal leute beispiel fall frage fragen grund ende thema
  prinzip endeffekt menge seite
