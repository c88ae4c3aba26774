# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [en, ook, bovendien, daarnaast, verder, tevens, voorts, eveneens, vooral]
  adversative: [maar, echter, daarentegen, integendeel, anderzijds, enerzijds, doch,
    aan de andere kant]
  alternative: [of, ofwel, anders]
  causal: [want, omdat, doordat, aangezien, immers, namelijk]
  comparative: [evenzo, evenals, net als, alsof, op dezelfde manier]
  concessive: [hoewel, ofschoon, toch, niettemin, desondanks, weliswaar, ook al]
  conclusive: [dus, derhalve, blijkbaar, natuurlijk, uiteraard]
  conditional: [als, indien, mits, tenzij, in dat geval]
  consecutive: [daarom, daardoor, hierdoor, zodat, bijgevolg, vandaar, om die reden]
  digressive: [overigens, trouwens, in elk geval, in ieder geval, hoe dan ook, nu, welnu]
  enumerative: [ten eerste, ten tweede, ten derde, allereerst, om te beginnen, ten slotte, tot slot]
  explicative: [bijvoorbeeld, dat wil zeggen, met andere woorden, met name, inderdaad, in feite]
  final: [opdat, teneinde, daartoe, hiertoe, met dat doel]
  substitutive: [in plaats daarvan, veeleer]
  summative: [kortom, samengevat, al met al, uiteindelijk, over het algemeen]
  temporal: [toen, dan, daarna, daarop, vervolgens, later, intussen, ondertussen, inmiddels, eerst,
    sindsdien, plotseling, nadat, voordat, terwijl]
# Those with a part that points back.
pronominal: [daarnaast, daarentegen, desondanks, in dat geval, daarom, daardoor, hierdoor, vandaar,
  om die reden, daartoe, hiertoe, met dat doel, in plaats daarvan, daarna, daarop, sindsdien]
# Those that are a sentence's connective only where they open it.
ambiguous: [en, ook, maar, of, anders, als, nu, toen, dan, eerst, terwijl]
