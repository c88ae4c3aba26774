# What the sentence splitter knows in every language.

# Their dot ends no sentence where a number follows.
before_numbers: >-
  no nos nr n° nº n.º № vol fig figs pp art ch tel ca approx aprox max min ref
# Their exclamation mark ends a sentence only where a function word with a capital follows.
exclaimed_names: >-
  Yahoo! Jeopardy! Wham! Yum! Joomla! Panic! Oklahoma! Oliver! Airplane! E!
# They close a list, and so end the sentence before any word with a capital.
list_ends: etc ecc enz osv itd itp atd atď apod др т.д т.п κλπ κτλ
