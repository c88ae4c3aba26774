titles: >-
  Sr Sra Srs Sras Srta Snr Snra Dra Drs Profa Eng Arq Exmo Exma Ilmo Ilma Pe Fr Sto Sta Av Gen Cel
  Dep Sen cf p.ex ex sr sra snr dr Dr Prof Mr Mrs Ms vs
others: >-
  D etc Ltda Lda Cia S.A Ex.ª Exa ed trad org séc a.C d.C aprox máx mín obs St Jr Inc Ltd Co Corp
before_numbers: >-
  art arts cap pág págs núm tel vol fig jan fev mar abr mai jun jul ago set out nov dez inc par apto
  ref proc
