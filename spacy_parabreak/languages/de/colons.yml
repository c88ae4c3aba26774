# Before plain words, a colon ends a sentence only if one of its last words is among these.
announcers: >-
  Auszug Beispiel Beispiele Folgendem Folgendes Hier Liste Punkte Wortlaut Worte Worten Zitat Überblick
  folgende folgendem folgenden folgender folgendermaßen folgendes folgt hier lautet lautete lauten
  nenne schreibt schrieb so unter weitere zitiere
# How many words count as the last. German puts much between a verb and the end of its clause.
reach: 8
# So does a colon before one of these.
enumerators: Erstens
