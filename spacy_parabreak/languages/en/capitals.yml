# Whether letters with dots take capitals, as in "U.S.", unless they are a listed abbreviation.
dotted_acronyms: true
