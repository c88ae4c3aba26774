# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [y, además, también, asimismo, incluso, por otra parte, por otro lado, es más,
    sobre todo, tampoco]
  adversative: [pero, sin embargo, en cambio, por el contrario, al contrario, mientras que]
  alternative: [o, o bien, de lo contrario, si no]
  causal: [porque, pues, ya que, puesto que, dado que, debido a que]
  comparative: [igualmente, del mismo modo, de la misma manera, como si]
  concessive: [aunque, no obstante, aun así, a pesar de ello, pese a ello, si bien, con todo]
  conclusive: [por lo tanto, por tanto, así pues, evidentemente, por supuesto]
  conditional: [si, a menos que, siempre que, en ese caso, en tal caso]
  consecutive: [por eso, por ello, por consiguiente, en consecuencia, así que, de modo que,
    de ahí que]
  digressive: [por cierto, a propósito, en cualquier caso, de todos modos, bueno, ahora bien]
  enumerative: [en primer lugar, en segundo lugar, en tercer lugar, para empezar, por último,
    finalmente]
  explicative: [por ejemplo, es decir, o sea, de hecho, en efecto, en concreto]
  final: [para que, a fin de, para ello, con este fin]
  substitutive: [sino, más bien, en su lugar]
  summative: [en resumen, en suma, en definitiva, en conclusión, en fin, en general]
  temporal: [entonces, luego, después, más tarde, a continuación, después de esto, mientras tanto,
    entretanto, antes, al principio, desde entonces, de pronto, cuando, al día siguiente]
# Those with a part that points back.
pronominal: [de la misma manera, a pesar de ello, pese a ello, en ese caso, en tal caso, por eso,
  por ello, de ahí que, para ello, con este fin, en su lugar, después de esto, desde entonces]
# Those that are a sentence's connective only where they open it.
ambiguous: [y, también, pero, o, pues, si, bueno, sino, después, antes, cuando]
