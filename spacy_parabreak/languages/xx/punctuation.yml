# Opening and closing marks, the commonest pair first.
quotes: [['"', '"'], ["“", "”"], ["«", "»"], ["‘", "’"], ["'", "'"], ["„", "“"], ["‹", "›"], ["「", "」"], ["『", "』"]]
# Marks that end a sentence, beside those that do so in every language.
stops: ""
# Whether "3." can mean "third".
ordinal_dots: false
# Whether nouns take a capital, so that a capital says little about a sentence's start.
capital_nouns: false
# Whether a dash between two sentences closes the first, in texts that mark speech with quotes.
closing_dashes: false
