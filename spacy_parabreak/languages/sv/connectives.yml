# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [och, också, även, dessutom, vidare, därtill, därutöver, särskilt]
  adversative: [men, däremot, tvärtom, å andra sidan, å ena sidan]
  alternative: [eller, annars, alternativt]
  causal: [eftersom, ty, därför att, emedan, nämligen]
  comparative: [likaså, likaledes, på samma sätt, som om]
  concessive: [dock, emellertid, ändå, likväl, fastän, även om, visserligen, trots det]
  conclusive: [alltså, således, sålunda, tydligen, naturligtvis]
  conditional: [om, ifall, såvida, förutsatt att, i så fall]
  consecutive: [därför, därmed, följaktligen, så, så att, av den anledningen]
  digressive: [förresten, för övrigt, i alla fall, hur som helst, nåväl]
  enumerative: [för det första, för det andra, för det tredje, till att börja med, slutligen,
    till sist]
  explicative: [till exempel, exempelvis, det vill säga, med andra ord, faktiskt, i själva verket]
  final: [för att, i syfte att, i detta syfte]
  substitutive: [i stället, istället, snarare]
  summative: [kort sagt, sammanfattningsvis, på det hela taget, i allmänhet]
  temporal: [sedan, då, därefter, därpå, senare, efteråt, under tiden, samtidigt, först, tidigare,
    sedan dess, plötsligt, när, medan]
# Those with a part that points back.
pronominal: [dessutom, därtill, därutöver, däremot, trots det, i så fall, därför, därmed,
  av den anledningen, i detta syfte, därefter, därpå, sedan dess]
# Those that are a sentence's connective only where they open it.
ambiguous: [och, också, även, men, eller, ty, om, så, sedan, då, först, när]
