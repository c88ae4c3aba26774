quotes: [["«", "»"], ['"', '"'], ["“", "”"], ["‘", "’"]]
# The Greek question mark is nearly always typed as a semicolon.
stops: ";"
ordinal_dots: false
capital_nouns: false
closing_dashes: false
