titles: >-
  prof doc dr ing Mgr Bc MUDr JUDr PhDr RNDr sv napr tzv t.j resp ul nám Dr Prof Mr Mrs Ms vs
others: >-
  atď pod etc tis mil mld hod min stor spol s.r.o a.s St Jr Inc Ltd Co Corp
before_numbers: >-
  č čl ods písm str kap obr tab tel r
