hesitations: ehm uhm hm mmm
lookalikes: [mm]
doubled: >-
  appena bene bla ciao così forte grande grazie lento lì man mano molto no passo pian piano piccolo
  poco presto quasi sì subito tanto via zitto
links: che e ma perché poi quindi se
joiners: a ad di e per
# Any word may be doubled for stress, as in "adagio adagio". Only function words stutter.
reduplicates: true
numbers: zero uno due tre quattro cinque sei sette otto nove dieci venti cento
leads_on: a al che con da del della di e è gli i il in la le lo o per sono su un una
clause_openers: allora anche ma perché però poi quindi
