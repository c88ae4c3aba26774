# The words that shape a title. A language without this table has only spaCy's stop words.
#
# Each of these keys lists words in lower case, with spaces between them:
#   article      may open a title            determiner   may stand before a noun inside one
#   of, and, preposition   link two nouns    question     opens a clause that can be a title
#   noun, adjective, verb, adverb, auxiliary, pronoun, other
#   of_after_noun   links two nouns, but is an article elsewhere
#   vague        nouns and adjectives that say nothing of a subject
# shapes         by class, a pattern for words that are not listed. What is left counts as a noun.
# complete       true if the lists replace spaCy's stop words
# capital_nouns  true if every noun has a capital
# cases          true if a noun changes its form after a preposition
# token          a pattern for words that spaces do not set apart
shapes: {}
