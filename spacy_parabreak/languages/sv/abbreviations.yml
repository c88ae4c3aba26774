titles: >-
  dr prof hr fr doc t.ex bl.a dvs d.v.s s.k jfr resp inkl exkl p.g.a pga fr.o.m t.o.m f.d Dr Prof Mr
  Mrs Ms vs
others: >-
  osv o.s.v m.m m.fl etc ca kr e.Kr f.Kr st red uppl milj St Jr Inc Ltd Co Corp
before_numbers: >-
  kl kap sid nr fig tel jan feb apr aug sep sept okt nov dec
