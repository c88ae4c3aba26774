# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [and, also, additionally, again, besides, further, furthermore, moreover, in addition,
    what is more, on top of that, as well, too, nor, not only, plus, above all, in particular,
    particularly, especially, even]
  adversative: [but, however, yet, whereas, by contrast, in contrast, conversely, on the contrary,
    on the other hand, on the one hand, then again]
  alternative: [or, alternatively, either, else, or else, otherwise]
  causal: [because, for, since, after all, given that, seeing that, now that, in that,
    on the grounds that, considering that]
  comparative: [likewise, similarly, equally, in the same way, by the same token, just as, as if,
    as though, by comparison, in comparison]
  concessive: [although, though, even though, even if, even so, nevertheless, nonetheless, still,
    all the same, admittedly, albeit, regardless, despite this, despite that, in spite of this,
    in spite of that, notwithstanding, that said, having said that, granted]
  conclusive: [therefore, thus, hence, accordingly, it follows that, in other words, evidently,
    clearly, obviously, of course, in that case, in this case]
  conditional: [if, unless, provided that, providing that, as long as, so long as, in case,
    on condition that, supposing, assuming that, if so, if not, only if, whether]
  consecutive: [so, consequently, as a result, as a consequence, in consequence, for this reason,
    for that reason, because of this, because of that, that is why, this is why, wherefore,
    in turn]
  digressive: [anyway, anyhow, incidentally, by the way, in any case, in any event, at any rate,
    well, now]
  enumerative: [first, firstly, first of all, in the first place, to begin with, to start with,
    second, secondly, third, thirdly, fourthly, lastly, finally, for one thing, for another]
  explicative: [for example, for instance, namely, specifically, that is, that is to say, in fact,
    indeed, actually, as a matter of fact, in effect, to be precise]
  final: [so that, in order to, in order that, so as to, to this end, to that end, lest,
    for this purpose]
  instrumental: [thereby, whereby, hereby, in this way, in that way, in doing so, in so doing,
    by doing so]
  restrictive: [except, except that, apart from that, aside from that, other than that, at least,
    insofar as, as far as, to the extent that, therein, in this respect, in this regard]
  substitutive: [instead, rather, instead of that, in place of that]
  summative: [in short, in brief, in sum, in summary, to sum up, in conclusion, to conclude,
    all in all, overall, altogether, on the whole, in general, ultimately]
  temporal: [then, next, after, afterwards, afterward, after that, after this, thereafter,
    thereupon, whereupon, later, subsequently, eventually, in the end, at last, soon, before,
    before that, beforehand, previously, earlier, formerly, initially, at first, originally,
    meanwhile, meantime, in the meantime, at the same time, simultaneously, at that time,
    at that point, at this point, by then, since then, ever since, from then on, until then,
    until, till, when, whenever, while, whilst, as, as soon as, once, suddenly, presently,
    hitherto, henceforth]
# Those with a part that points back, as "there" does in "therefore".
pronominal: [therefore, thereby, thereafter, thereupon, therein, hereby, whereby, whereupon,
  wherefore, hence, henceforth, hitherto, despite this, despite that, in spite of this,
  in spite of that, that said, having said that, on top of that, in that case, in this case, if so,
  for this reason, for that reason, because of this, because of that, that is why, this is why,
  to this end, to that end, for this purpose, in this way, in that way, in doing so, in so doing,
  by doing so, apart from that, aside from that, other than that, in this respect, in this regard,
  instead of that, in place of that, after that, after this, before that, at that time,
  at that point, at this point, by then, since then, from then on, until then]
# Those that are a sentence's connective only where they open it.
ambiguous: [and, or, but, nor, either, else, for, since, so, as, yet, still, too, plus, even, again,
  further, well, now, first, second, third, next, after, before, until, till, once, if, whether,
  when, while, rather, except, that is, in that, granted, overall, earlier, equally, clearly,
  as well, at least, as far as, just as, particularly, especially, supposing]
