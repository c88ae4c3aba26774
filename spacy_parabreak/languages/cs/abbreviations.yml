titles: >-
  prof doc dr ing Mgr Bc MUDr JUDr PhDr RNDr sv pí sl gen plk mjr kpt např tzv tj tzn resp mj popř
  příp ul nám angl lat srov Dr Prof Mr Mrs Ms vs
others: >-
  atd apod aj etc tis mil mld Sb hod min stol př.n.l n.l spol s.r.o a.s vyd St Jr Inc Ltd Co Corp
before_numbers: >-
  č čl odst písm str kap obr tab tel r
