# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [a, i, také, též, rovněž, navíc, kromě toho, dále, zejména, dokonce]
  adversative: [ale, avšak, však, jenže, naopak, naproti tomu, na druhou stranu, zatímco]
  alternative: [nebo, anebo, jinak, případně]
  causal: [protože, neboť, jelikož, poněvadž, totiž]
  comparative: [podobně, obdobně, stejně tak, jako by]
  concessive: [ačkoli, ačkoliv, přestože, i když, přesto, nicméně, ovšem, sice]
  conclusive: [tedy, tudíž, samozřejmě, zřejmě]
  conditional: [pokud, jestliže, kdyby, ledaže, v tom případě]
  consecutive: [proto, takže, díky tomu, z tohoto důvodu, v důsledku toho]
  digressive: [mimochodem, ostatně, každopádně, nuže]
  enumerative: [za prvé, za druhé, za třetí, především, konečně, na závěr]
  explicative: [například, třeba, to znamená, jinými slovy, vlastně, konkrétně]
  final: [aby, za tím účelem, k tomu]
  substitutive: [místo toho, nýbrž, spíše]
  summative: [zkrátka, stručně řečeno, celkově, celkem vzato]
  temporal: [pak, potom, poté, později, následně, nakonec, mezitím, nejprve, předtím, od té doby,
    najednou, náhle, když]
# Those with a part that points back.
pronominal: [kromě toho, naproti tomu, přesto, v tom případě, proto, díky tomu, z tohoto důvodu,
  v důsledku toho, za tím účelem, k tomu, místo toho, potom, poté, mezitím, předtím, od té doby]
# Those that are a sentence's connective only where they open it.
ambiguous: [a, i, ale, nebo, jinak, spíše, když]
