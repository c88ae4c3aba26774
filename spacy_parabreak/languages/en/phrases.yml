# The words that shape a title. xx/phrases.yml explains the keys.
article: the a an
determiner: its their his her our your my
of: of
and: and versus vs
preposition: in on for with to from between against without
question: how why
verb: >-
  going being having doing getting saying trying talking looking including regarding according
  coming happening seeing putting giving
pronoun: >-
  i me you he him she it we us they them this that these those i'm i've i'll i'd you're you've you'll
  you'd he's she's it's we're we've we'll we'd they're they've they'll they'd that's there's here's
  let's something anything everything nothing someone anyone everyone somebody anybody everybody
  nobody
other: >-
  uh um uhm er erm ah eh oh hm hmm mm mhm mm-hmm uh-huh huh yeah yep yes nope okay ok alright wow hey
  hi hello thanks please gonna wanna gotta kinda sorta blah etc cetera applause laughter inaudible
  crosstalk such other same own many much more most few several certain various whole entire only
  last next previous following particular actual cuz lot lots bit kind kinds sort sorts couple bunch
vague: >-
  thing things stuff bits terms amount side middle way ways one ones part parts
  point points time times today tomorrow yesterday day days week weeks month months year years minute
  minutes moment guy guys folks people person example examples fact case cases sense course question
  questions idea reason reasons number rest end talk topic item section chapter article slide slides little
  good great nice cool interesting important different big really pretty first second third
