# Personal pronouns of the third person singular, which may refer to the main person.
masculine: [er, ihn, ihm]
feminine: [sie, ihr]
# Forms above that are also plural or polite, and so say little about who is meant.
ambiguous: [sie, ihr]
# Possessives show a person's gender. Only coreference makes them mentions.
masculine_possessive: [sein, seine, seiner, seinem, seinen, seines]
feminine_possessive: [ihre, ihrer, ihrem, ihren, ihres]
# The remaining pronouns that coreference may link to a person.
others: [ich, mich, mir, mein, meine, meiner, meinem, meinen, meines, du, dich, dir, dein, deine,
  deiner, deinem, deinen, deines, ihnen, es, sich, der, die, dem, den, dessen, deren, dieser, diese,
  diesem, diesen, welcher, welche, welchem, welchen]
# Words before a surname that are not the given name of a relative.
titles: [herr, herrn, frau, fräulein, madame, dr, doktor, prof, professor, professorin, präsident,
  präsidentin, minister, ministerin, kanzler, kanzlerin, general, oberst, major, hauptmann, graf,
  gräfin, freiherr, baron, baronin, fürst, fürstin, könig, königin, kaiser, kaiserin, sir, lord]
