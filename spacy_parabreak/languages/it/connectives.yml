# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [e, anche, inoltre, per di più, oltre a ciò, soprattutto, persino, neppure]
  adversative: [ma, però, al contrario, per contro, d'altra parte, viceversa]
  alternative: [o, oppure, altrimenti, in alternativa]
  causal: [perché, poiché, siccome, dato che, visto che, giacché]
  comparative: [analogamente, allo stesso modo, ugualmente, come se]
  concessive: [tuttavia, eppure, sebbene, benché, anche se, nonostante ciò, ciononostante,
    nondimeno]
  conclusive: [quindi, dunque, pertanto, ovviamente, naturalmente]
  conditional: [se, qualora, purché, a meno che, in tal caso, in questo caso]
  consecutive: [perciò, per questo, di conseguenza, così, cosicché, sicché]
  digressive: [a proposito, del resto, comunque, in ogni caso, peraltro, ebbene]
  enumerative: [innanzitutto, anzitutto, in primo luogo, in secondo luogo, prima di tutto, infine]
  explicative: [per esempio, ad esempio, cioè, ossia, infatti, in effetti, in particolare]
  final: [affinché, al fine di, a tal fine, a questo scopo]
  substitutive: [invece, anzi, piuttosto, bensì]
  summative: [insomma, in breve, in sintesi, in conclusione, in definitiva, in generale]
  temporal: [allora, poi, dopo, in seguito, successivamente, più tardi, dopodiché, intanto,
    nel frattempo, prima, da allora, improvvisamente, quando, mentre]
# Those with a part that points back.
pronominal: [oltre a ciò, nonostante ciò, ciononostante, in tal caso, in questo caso, perciò,
  per questo, a tal fine, a questo scopo, dopodiché, da allora]
# Those that are a sentence's connective only where they open it.
ambiguous: [e, anche, ma, o, se, così, piuttosto, dopo, prima, quando, mentre]
