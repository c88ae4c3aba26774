# Personal pronouns of the third person singular, which may refer to the main person.
masculine: [he, him]
feminine: [she, her]
# Forms above that are also plural or polite, and so say little about who is meant.
ambiguous: []
# Possessives show a person's gender. Only coreference makes them mentions.
masculine_possessive: [his]
feminine_possessive: [hers]
# The remaining pronouns that coreference may link to a person.
others: [i, me, my, mine, myself, you, your, yours, yourself, himself, herself, they, them, their,
  theirs, themselves, themself, who, whom, whose]
# Words before a surname that are not the given name of a relative.
titles: [mr, mrs, ms, miss, madame, dr, doctor, prof, professor, sir, dame, lord, lady, president,
  senator, governor, judge, general, colonel, major, captain, king, queen, prince, princess, saint]
