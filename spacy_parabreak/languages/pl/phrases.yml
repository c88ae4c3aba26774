# The words that shape a title. xx/phrases.yml explains the keys.
cases: true
and: i oraz
preposition: w we na dla z ze o bez między po do od przy za
other: yyy eee no okej cześć dzięki
shapes:
  verb: ..([aeiyą]ć|uje|ują|ają|[aiy]ł[aoy]?|[aiy]li|[aei]my|[aei]sz|[ai]ł[ae]m|ając)$
  adjective: ..(ego|emu|ych|ich|ymi|ym|[nwk]ej|owy|owe|ny)$
