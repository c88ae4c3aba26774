quotes: [["「", "」"], ["『", "』"], ["“", "”"], ['"', '"']]
stops: ""
ordinal_dots: false
capital_nouns: false
closing_dashes: false
