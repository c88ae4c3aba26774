hesitations: eh ehm em hm mmm
lookalikes: [mm]
doubled: >-
  bien bla bueno casi claro como corre está gracias ja más mucha muchas mucho muchos muy nada no nunca
  para poco sí tan vale vamos venga vino ya
links: entonces o pero porque pues que y
joiners: a de por tras y
numbers: cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce veinte cien
leads_on: a al con creo de del el en es la las lo los me mi o para por porque que se son su un una y yo
clause_openers: así aunque entonces pero porque pues sino
