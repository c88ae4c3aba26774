greetings: Caro, Cara, Caros, Prezado, Prezada, Prezados, Querido, Querida, Olá, Oi, Bom dia, Boa tarde, Boa noite
addressees: a, amigos, cliente, colegas, da, de, e, pessoal, senhor, senhora, senhores, todos
sign_offs: Atenciosamente, Cordialmente, Com os melhores cumprimentos, Melhores cumprimentos, Um abraço, Com carinho
casual_sign_offs: Abraço, Abraços, Até breve, Beijos, Cumprimentos, Obrigada, Obrigado
