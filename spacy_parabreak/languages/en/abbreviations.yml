titles: >-
  Mr Mrs Ms Messrs Mme Mlle Mdlle Dr Prof Rev Revd Hon Fr Sen Rep Gov Pres Gen Col Maj Capt Cpt Lt
  Lieut Sgt Cpl Pvt Adm Brig Cmdr Supt Insp Mt Ft vs v cf viz e.g i.e
others: >-
  St Jr Sr Esq Inc Ltd Co Corp Bros Dept Univ Assn Ave Blvd Rd etc al approx ca est incl No Nos no
  vol Vol vols pp ed eds ch Ch chap Fig fig figs Eq Op op Sec Art lb lbs oz ft sq hr hrs Jan Feb Mar
  Apr Jun Jul Aug Sep Sept Oct Nov Dec Tue Tues Thu Thurs Fri Calif Mass Fla Conn Penn
