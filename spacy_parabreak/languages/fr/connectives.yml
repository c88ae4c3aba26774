# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [et, aussi, de plus, en outre, par ailleurs, également, de surcroît, surtout,
    d'autre part]
  adversative: [mais, cependant, en revanche, par contre, au contraire, or, tandis que, alors que]
  alternative: [ou, ou bien, sinon, autrement]
  causal: [car, parce que, puisque, étant donné que, en effet]
  comparative: [de même, pareillement, de la même façon, comme si]
  concessive: [pourtant, toutefois, néanmoins, bien que, quoique, même si, certes, malgré cela,
    malgré tout]
  conclusive: [donc, ainsi, évidemment, bien sûr, dès lors]
  conditional: [si, à moins que, pourvu que, à condition que, dans ce cas]
  consecutive: [par conséquent, en conséquence, c'est pourquoi, pour cette raison, de ce fait,
    si bien que, du coup]
  digressive: [d'ailleurs, au fait, à propos, en tout cas, de toute façon, du reste]
  enumerative: [d'abord, tout d'abord, premièrement, deuxièmement, troisièmement, en premier lieu,
    enfin]
  explicative: [par exemple, notamment, autrement dit, en fait, à savoir, en particulier]
  final: [afin de, afin que, pour que, à cette fin, pour cela, dans ce but]
  substitutive: [plutôt, au lieu de cela, à la place]
  summative: [bref, en somme, en résumé, en conclusion, pour conclure, finalement]
  temporal: [alors, puis, ensuite, plus tard, après cela, pendant ce temps, auparavant, désormais,
    depuis lors, soudain, aussitôt, quand, lorsque, le lendemain]
# Those with a part that points back.
pronominal: [malgré cela, dans ce cas, c'est pourquoi, pour cette raison, de ce fait, à cette fin,
  pour cela, dans ce but, au lieu de cela, après cela, pendant ce temps, depuis lors]
# Those that are a sentence's connective only where they open it.
ambiguous: [et, aussi, mais, or, ou, autrement, car, ainsi, si, plutôt, alors, quand]
