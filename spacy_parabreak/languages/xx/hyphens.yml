# What a hyphen at a line's end means. A file's language is not yet known when this is read.

# Before these, the hyphen stands for a word that is left out: "pre- and post-war".
conjunctions: and or und oder bzw bzw. sowie och eller και ή или
# These are common syllables too, as in "hab-en", and count only before a compound.
short_conjunctions: nor to bis og en of et ou y ja tai и

# English words that open or close a compound far more often than they are a part of one word.
openers: >-
  self well half quasi
  twenty thirty forty fifty sixty seventy eighty ninety three five seven eight
closers: >-
  based known free owned driven related specific oriented friendly scale term level year years
  class shaped sized facing looking century
# What makes one word with an opener.
suffixes: s ed er ing ish ly ness less teen ty th
# The inner words of compounds such as "out-of-date".
links: of to in the and a by on for
