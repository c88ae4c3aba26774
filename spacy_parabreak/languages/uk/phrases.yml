# The words that shape a title. xx/phrases.yml explains the keys.
cases: true
and: і й та
preposition: в у на для з із про без між проти по до від при за
shapes:
  verb: ..([аиіу]ти|тися|ться|ає|яє|ує|ають|ують|ємо|[аи]л[аи]|ався|лися)$
  adjective: ..(ий|ого|ому|их|ими|ої)$
