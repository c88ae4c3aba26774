titles: >-
  Sr Sra Srta Sres Sras Dra Dña Lic Lcdo Lcda Ing Arq Gral Cnel Tte Excmo Excma Ilmo Ilma Mons Fr
  Sto Sta Avda Av Pza Profa cf cfr p.ej ej Dr Prof Mr Mrs Ms vs
others: >-
  Ud Uds Vd Vds D etc Cía Hnos S.A EE UU EE.UU dpto depto admón izq dcha ed edit trad pp ss a.C d.C
  aprox máx mín St Jr Inc Ltd Co Corp
before_numbers: >-
  art arts cap pág págs núm nro tel tfno vol vols fig ene feb mar abr jun jul ago sept oct nov dic
  apdo párr secc ref exp
