titles: >-
  sig sigg sig.ra dott dott.ssa prof prof.ssa avv ing arch geom rag on sen mons egr gent spett cav
  comm gen cfr es p.es Dr Prof Mr Mrs Ms vs
others: >-
  ecc etc S.p.A S.r.l ed trad ca sec a.C d.C op cit ss segg ndr St Jr Inc Ltd Co Corp
before_numbers: >-
  art artt cap pag pagg num tel vol fig tab lett feb mar apr giu lug ago sett ott nov dic co par all
  d.lgs D.Lgs sez reg rif
