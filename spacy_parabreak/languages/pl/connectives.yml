# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [i, oraz, też, także, również, ponadto, poza tym, oprócz tego, co więcej, dodatkowo]
  adversative: [ale, a, lecz, natomiast, zaś, przeciwnie, z drugiej strony]
  alternative: [lub, albo, w przeciwnym razie, ewentualnie]
  causal: [bo, bowiem, ponieważ, gdyż, skoro, albowiem]
  comparative: [podobnie, analogicznie, tak samo, jakby]
  concessive: [jednak, jednakże, choć, chociaż, mimo to, niemniej, wprawdzie]
  conclusive: [więc, zatem, a więc, oczywiście, widocznie]
  conditional: [jeśli, jeżeli, gdyby, o ile, chyba że, w takim razie]
  consecutive: [dlatego, toteż, stąd, w rezultacie, w związku z tym, z tego powodu, dzięki temu]
  digressive: [zresztą, nawiasem mówiąc, w każdym razie, swoją drogą, otóż]
  enumerative: [po pierwsze, po drugie, po trzecie, przede wszystkim, na koniec, wreszcie]
  explicative: [na przykład, czyli, to znaczy, mianowicie, innymi słowy, rzeczywiście]
  final: [aby, żeby, w tym celu]
  substitutive: [zamiast tego, raczej]
  summative: [podsumowując, krótko mówiąc, słowem, ogólnie, ostatecznie]
  temporal: [potem, następnie, później, wtedy, wówczas, po czym, tymczasem, najpierw, wcześniej,
    odtąd, nagle, gdy, kiedy, nazajutrz]
# Those with a part that points back.
pronominal: [poza tym, oprócz tego, mimo to, w takim razie, dlatego, stąd, w związku z tym,
  z tego powodu, dzięki temu, w tym celu, zamiast tego, po czym, odtąd]
# Those that are a sentence's connective only where they open it.
ambiguous: [i, oraz, też, ale, a, lub, albo, raczej, gdy, kiedy]
