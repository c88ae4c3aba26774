titles: >-
  dhr mevr mw mej mr dr drs ir ing prof ds jhr St bijv bv o.a d.w.z m.b.t t.o.v i.p.v vgl zgn resp
  incl excl t.a.v m.a.w Dr Prof Mr Mrs Ms vs
others: >-
  enz etc e.d e.a jl a.s ca ong max min red ed v.Chr n.Chr mln mld St Jr Inc Ltd Co Corp
before_numbers: >-
  art blz nr hfst par afb fig tel jan feb mrt apr jun jul aug sep sept okt nov dec bijl afd ref
