quotes: [["»", "«"], ["„", "“"], ['"', '"']]
stops: ""
ordinal_dots: true
capital_nouns: false
closing_dashes: false
