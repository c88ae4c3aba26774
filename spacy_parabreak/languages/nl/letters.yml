greetings: Beste, Geachte, Lieve, Hallo, Hoi, Dag, Goedemorgen, Goedemiddag
addressees: allemaal, collega's, de, den, der, en, heer, mevrouw, van
sign_offs: Met vriendelijke groet, Met vriendelijke groeten, Vriendelijke groet, Vriendelijke groeten, Hartelijke groet, Hartelijke groeten, Hoogachtend
casual_sign_offs: Bedankt, Groet, Groeten, Groetjes, Liefs, Tot snel
