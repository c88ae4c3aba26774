# Words and phrases that link a clause to its context, each under its commonest relation.
# Spellings from before 1996 are listed too.
classes:
  additive: [und, auch, außerdem, ausserdem, zudem, überdies, ferner, weiterhin, des weiteren,
    desweiteren, darüber hinaus, daneben, dazu, hinzu, zusätzlich, obendrein, ebenfalls,
    gleichfalls, sowie, sowohl, weder, nicht nur, nebenbei, nebenher, sogar, vor allem,
    insbesondere, zumal, nicht zuletzt, erneut, abermals]
  adversative: [aber, doch, jedoch, dagegen, hingegen, demgegenüber, wohingegen, indes, indessen,
    andererseits, anderseits, einerseits, im gegenteil, im gegensatz dazu, umgekehrt, wiederum,
    allein]
  alternative: [oder, entweder, beziehungsweise, bzw., sonst, ansonsten, andernfalls, anderenfalls,
    alternativ, wahlweise]
  causal: [weil, denn, da, nämlich, deshalb, deswegen, daher, darum, weshalb, weswegen,
    aus diesem grund, aus diesem grunde, aufgrund dessen, ohnehin, sowieso]
  comitative: [dabei, hierbei, wobei, ohne dass, ohne daß, in diesem zusammenhang]
  comparative: [ebenso, genauso, desgleichen, gleichermaßen, entsprechend, als ob, als wenn, wie,
    ähnlich, desto, umso, im vergleich dazu]
  concessive: [obwohl, obgleich, obschon, obzwar, wenngleich, wiewohl, auch wenn, selbst wenn,
    wenn auch, trotzdem, dennoch, gleichwohl, zwar, freilich, immerhin, nichtsdestoweniger,
    nichtsdestotrotz, dessen ungeachtet, ungeachtet dessen, trotz allem, trotz alledem]
  conclusive: [also, folglich, somit, mithin, demnach, demzufolge, dementsprechend, demgemäß, ergo,
    daraus, hieraus, offenbar, jedenfalls, auf jeden fall]
  conditional: [wenn, falls, sofern, vorausgesetzt, angenommen, es sei denn, gegebenenfalls,
    notfalls, in diesem fall, in diesem falle, unter diesen umständen]
  consecutive: [so, sodass, so dass, sodaß, so daß, infolgedessen, in der folge, als folge]
  digressive: [übrigens, im übrigen, apropos, überhaupt, nun]
  enumerative: [erstens, zweitens, drittens, viertens, zum einen, zum anderen, zum andern,
    abschließend, zum schluss, zum schluß]
  explicative: [zum beispiel, beispielsweise, etwa, das heißt, und zwar, namentlich, tatsächlich,
    in der tat, genauer gesagt, mit anderen worten, anders gesagt, darunter, unter anderem]
  final: [dafür, hierfür, hierzu, wozu, auf dass, auf daß, zu diesem zweck, zu diesem zwecke]
  instrumental: [dadurch, hierdurch, wodurch, damit, hiermit, womit, indem, auf diese weise]
  referential: [darüber, hierüber, davon, hiervon, daran, hieran, darin, hierin, diesbezüglich,
    in dieser hinsicht]
  restrictive: [allerdings, nur, insofern, insoweit, soweit, abgesehen davon, davon abgesehen,
    außer, zumindest, wenigstens]
  substitutive: [sondern, stattdessen, statt dessen, vielmehr, anstatt, anstelle dessen]
  summative: [kurz, kurzum, kurz gesagt, insgesamt, alles in allem, zusammenfassend, letztlich,
    letztendlich, im großen und ganzen]
  temporal: [dann, danach, hiernach, hernach, darauf, hierauf, worauf, daraufhin, woraufhin, sodann,
    alsdann, anschließend, im anschluss, im anschluß, später, nachher, fortan, von da an, seitdem,
    seither, schließlich, endlich, zuletzt, am ende, bald, alsbald, sogleich, plötzlich, davor,
    zuvor, vorher, bis dahin, bisher, bislang, zunächst, zuerst, anfangs, anfänglich, ursprünglich,
    damals, inzwischen, mittlerweile, unterdessen, währenddessen, derweil, dazwischen,
    zwischenzeitlich, gleichzeitig, zugleich, zeitgleich, parallel dazu, als, nachdem, bevor, ehe,
    während, sobald, solange, sooft, seit, bis, kaum]
# Pronominal adverbs, and others with a part that points back, as "dem" does in "trotzdem".
pronominal: [außerdem, ausserdem, zudem, überdies, darüber hinaus, daneben, dazu, dagegen,
  demgegenüber, wohingegen, indessen, im gegensatz dazu, deshalb, deswegen, daher, darum, weshalb,
  weswegen, aufgrund dessen, dabei, hierbei, wobei, desgleichen, im vergleich dazu, trotzdem,
  dessen ungeachtet, ungeachtet dessen, trotz alledem, somit, demnach, demzufolge, dementsprechend,
  demgemäß, daraus, hieraus, infolgedessen, darunter, dafür, hierfür, hierzu, wozu, dadurch,
  hierdurch, wodurch, damit, hiermit, womit, darüber, hierüber, davon, hiervon, daran, hieran,
  darin, hierin, diesbezüglich, abgesehen davon, davon abgesehen, stattdessen, statt dessen,
  anstelle dessen, danach, hiernach, hernach, darauf, hierauf, worauf, daraufhin, woraufhin,
  von da an, seitdem, davor, bis dahin, unterdessen, währenddessen, dazwischen, parallel dazu]
# Those that are a sentence's connective only where they open it.
ambiguous: [und, oder, sowie, sowohl, weder, entweder, beziehungsweise, bzw., sondern, auch, allein,
  da, wie, so, nur, nun, etwa, kurz, ähnlich, entsprechend, angenommen, vorausgesetzt, außer, als,
  ehe, während, seit, bis, kaum, wenn, hinzu, am ende, zum einen, zum anderen, zum andern,
  insgesamt, überhaupt]
