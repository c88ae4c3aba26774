greetings: >-
  Sehr geehrte, Sehr geehrter, Liebe, Lieber, Liebes, Hallo, Hi, Moin, Servus, Guten Morgen, Guten Tag,
  Guten Abend
addressees: alle, und, zusammen, ihr, von, van, zu, liebe, lieber, sehr, geehrte, geehrter
sign_offs: >-
  Mit freundlichen Grüßen, Mit freundlichen Grüssen, Mit freundlichem Gruß, Mit besten Grüßen,
  Mit herzlichen Grüßen, Freundliche Grüße, Freundliche Grüsse, Herzliche Grüße, Herzliche Grüsse,
  Viele Grüße, Viele Grüsse, Viele liebe Grüße, Liebe Grüße, Liebe Grüsse, Beste Grüße, Schöne Grüße,
  Hochachtungsvoll, MfG
casual_sign_offs: Alles Gute, Alles Liebe, Bis bald, Danke, Dein, Deine, Gruß, Grüße, Herzlich, Herzlichst, LG, VG, Vielen Dank
