# The words that shape a title. xx/phrases.yml explains the keys.
article: el la los las un una
determiner: su sus mi mis tu tus nuestro nuestra nuestros nuestras unos unas
of: de del
and: y e
preposition: en para con sin entre contra sobre a al
question: cómo
auxiliary: es son era eran fue fueron está están ha han puede pueden
other: eh em mmm pues bueno vale digamos hola gracias ok okay
vague: >-
  cosa cosas tipo forma manera parte punto vez veces tiempo día días semana año años momento gente
  ejemplo caso pregunta razón final tema artículo poquito poco verdad lado rato
shapes:
  verb: >-
    ..(ó|aron|ieron|aba|aban|ían|ando|iendo|amos|emos|imos|áis|éis|ará|erá|irá|arán|aría|[aei]r(se|l[aeo]s?|me|te|nos)|[^lg]ar|[^dtlj]er|ir|é)$
  adverb: ...mente$
