greetings: Caro, Cara, Cari, Care, Gentile, Gentili, Egregio, Egregia, Spettabile, Ciao, Buongiorno, Buonasera, Salve
addressees: a, amici, cliente, colleghi, dottore, dottoressa, e, signor, signora, signore, signori, tutti
sign_offs: Cordiali saluti, Distinti saluti, Un caro saluto, Cordialmente, Con affetto, Un abbraccio
casual_sign_offs: A presto, Grazie, Saluti, Un saluto
