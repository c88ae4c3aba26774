quotes: [["«", "»"], ['"', '"'], ["“", "”"]]
# The Armenian full stop is nearly always typed as a colon.
stops: ":"
ordinal_dots: false
capital_nouns: false
closing_dashes: false
