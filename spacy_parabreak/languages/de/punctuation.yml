quotes: [["„", "“"], ["»", "«"], ['"', '"'], ["‚", "‘"], ["›", "‹"], ["“", "”"]]
stops: ""
ordinal_dots: true
capital_nouns: true
closing_dashes: true
