titles: >-
  Mr Mrs Ms Messrs Mme Mlle Mdlle Dr Prof Rev Revd Hon Fr Sen Rep Gov Pres Gen Col Maj Capt Cpt Lt
  Lieut Sgt Cpl Pvt Adm Brig Cmdr Supt Insp Mt Ft vs v cf viz e.g i.e
others: >-
  St Jr Sr Esq Inc Ltd Co Corp Bros Dept Univ Assn Ave Blvd Rd etc al approx ca est incl
  ed eds lb lbs oz ft sq hr hrs Jan Feb Mar
  Apr Jun Jul Aug Sep Sept Oct Nov Dec Tue Tues Thu Thurs Fri Calif Mass Fla Conn Penn
before_numbers: >-
  vols chap eq eqs op sec secs sect para paras pt tab refs ext abt app appt apt avg eqn ex exh lem
  prop reg regs res sched ser ste subsec suppl thm ver
# A time of day ends its sentence, unless it opens it or a day or a zone follows.
clock:
  marks: a.m p.m A.M P.M
  openers: About After Around At Before Between By From Near Since Till Toward Towards Until
  followers: >-
    Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May June
    July August September October November December Jan Feb Aug Sept Oct Nov Dec Eastern Central
    Mountain Pacific Greenwich London Moscow Washington
