titles: >-
  prof dr hab inż mgr doc ks św gen płk ppłk mjr kpt por red ul al pl im np tzw tzn tj m.in wg zob
  ds pt ang łac niem dyr woj Dr Prof Mr Mrs Ms vs
others: >-
  r w itd itp etc in tys mln mld zł proc ok p.n.e n.e br ub wyd oprac cd godz min St Jr Inc Ltd Co
  Corp
before_numbers: >-
  art ust pkt poz nr str rozdz rys tab tel lit zał sygn lok
