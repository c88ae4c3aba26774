# The words that shape a title. xx/phrases.yml explains the keys.
token: "\\b(?i:l|d|c|un|dell|all|nell|sull|dall|quest|quell)['’]"
article: il lo la i gli le l' un uno una un'
determiner: suo sua suoi sue loro nostro nostra mio mia
of: di d' del dello della dei degli delle dell'
and: e ed
preposition: in nel nella nei nelle nell' per con senza tra fra su sul sulla sull' a al alla all'
question: come
auxiliary: è sono era erano ha hanno può possono
other: ehm eh beh cioè insomma allora praticamente ciao grazie ok c' dall' quest' quell'
vague: cosa cose tipo modo parte punto volta volte tempo giorno giorni anno anni momento gente esempio caso domanda fine
shapes:
  verb: ..(ò|arono|ava|avano|eva|evano|ando|endo|iamo|[aei]rsi|[^l]are|ire|erà|anno|ono|isce)$
  adverb: ...mente$
