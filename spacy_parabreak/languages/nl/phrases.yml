# The words that shape a title. xx/phrases.yml explains the keys.
article: de het een
determiner: hun haar onze ons mijn
of: van
and: en
preposition: in voor met op zonder tussen tegen over
question: hoe waarom
auxiliary: is zijn was waren wordt worden heeft hebben kan kunnen
other: eh ehm uh nou ja nee gewoon eigenlijk hallo oké
vague: ding dingen beetje soort manier deel punt keer tijd dag dagen jaar jaren moment mensen voorbeeld geval vraag
shapes:
  verb: ^ge....*[dt]$|..(eert|eren|eerde)$
