# The words that shape a title. xx/phrases.yml explains the keys.
token: "\\b(?i:[cdjlmnst]|qu|jusqu|lorsqu|puisqu)['’]"
article: le la les l' un une
determiner: son sa ses leur leurs notre nos votre vos mon ma mes
of: de du des d'
and: et
preposition: à au aux en dans pour sur avec sans entre contre
question: comment pourquoi
auxiliary: est sont était étaient a ont peut peuvent faut va vont
pronoun: c' j' m' n' s' t' qu'
other: euh heu ben bah hein ouais bon voilà bonjour merci lorsqu' puisqu' jusqu' très trop vraiment
vague: >-
  chose choses truc trucs sorte façon manière partie point fois temps jour jours semaine an ans année
  années moment gens exemple cas question raison fin sujet article coup petit petite
shapes:
  verb: "..(aient|èrent|eront|erait|[^n]ez|[^iy]ons-nous|ssent|[^i]er)$|-(vous|nous|il|elle|on|ce|ci|là)$"
  adverb: "..(alement|ellement|amment|emment|iquement|ivement|ablement|ètement|plement|ctement)$"
