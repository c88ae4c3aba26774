# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [e, também, além disso, além do mais, ademais, inclusive, sobretudo]
  adversative: [mas, porém, contudo, todavia, por outro lado, pelo contrário, ao passo que]
  alternative: [ou, ou então, caso contrário, senão]
  causal: [porque, pois, já que, visto que, uma vez que, dado que]
  comparative: [igualmente, da mesma forma, do mesmo modo, como se]
  concessive: [embora, no entanto, ainda que, mesmo assim, ainda assim, apesar disso, não obstante]
  conclusive: [portanto, assim, evidentemente, é claro]
  conditional: [se, caso, a menos que, desde que, nesse caso, neste caso]
  consecutive: [por isso, por conseguinte, consequentemente, de modo que, dessa forma,
    por essa razão]
  digressive: [aliás, a propósito, de qualquer forma, em todo caso, ora]
  enumerative: [em primeiro lugar, em segundo lugar, primeiramente, para começar, por fim,
    por último, finalmente]
  explicative: [por exemplo, ou seja, isto é, de fato, de facto, na verdade, com efeito]
  final: [para que, a fim de, para isso, para tanto]
  substitutive: [em vez disso, ao invés disso]
  summative: [em resumo, em suma, enfim, afinal, em conclusão, em geral]
  temporal: [então, depois, em seguida, mais tarde, depois disso, enquanto isso, entretanto, antes,
    desde então, de repente, quando, no dia seguinte]
# Those with a part that points back.
pronominal: [além disso, além do mais, apesar disso, nesse caso, neste caso, por isso, dessa forma,
  por essa razão, para isso, para tanto, em vez disso, ao invés disso, depois disso, enquanto isso,
  desde então]
# Those that are a sentence's connective only where they open it.
ambiguous: [e, também, mas, ou, pois, assim, se, caso, ora, depois, antes, quando]
