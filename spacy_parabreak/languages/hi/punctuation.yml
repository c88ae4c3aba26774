quotes: [["“", "”"], ['"', '"'], ["‘", "’"], ["'", "'"]]
# The danda is often typed as a bar.
stops: "|"
ordinal_dots: false
capital_nouns: false
closing_dashes: false
