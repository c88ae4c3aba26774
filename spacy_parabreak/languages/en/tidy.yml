# Sounds that fill a pause. Any of their letters may be drawn out, as in "ummm".
hesitations: um uh uhm er erm hm ehm
# Words and answers that only look like them.
lookalikes: [err, uh huh, uh oh, uh uh, um hm, um hum, mm hm, mm hmm]
# Doubled on purpose, or by grammar.
doubled: >-
  again all always bad big blah boo bora bye chop do far good great ha had hard hear hello her hey high ho
  huge hush is knock la little long lots many more much never night no now oh ok okay old please
  quite really right round so super tap that there tiny too tut very was way well win wow yeah yep yes
# These may end one clause and open the next, as in "I like it, it works". Doubled, they stutter
# only where a clause starts: after a mark, or after one of the links.
two_sided: it you this here then one
links: and basically because but if mean or since so that then think well when where yeah
# The same holds for a particle after one of these verbs, as in "log in in the morning".
particles: in on out up off over by about to for at with
particle_verbs: >-
  ask asked believe call came carry check checked come comes coming deal engaged fill get go goes going
  got hand interested involved live lived log logged look looked looking move moved paid pay plan put
  sign signed talk talked talking turn turned used wait waiting went work worked working
# They chain a word to itself, as in "step by step by step".
joiners: after and by of on or upon
numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve fifteen nineteen twenty thirty
  forty fifty sixty seventy eighty ninety hundred
# Around a hesitation, no comma is left after these,
leads_on: >-
  a about an and are as at be because been but by can could for from guess had has have he i i'm if in
  into is it's just mean my of on or our said she should some that that's the their they think this to
  was we we're were when which will with would your
# and one is left before these.
clause_openers: although and because but he i i'm it it's or she so then there they though we we're which who you
