greetings: >-
  Estimado, Estimada, Estimados, Estimadas, Querido, Querida, Queridos, Queridas, Apreciado, Apreciada,
  Hola, Buenos días, Buenas tardes, Buenas noches, Muy señor mío, Muy señores míos
addressees: a, amiga, amigo, amigos, cliente, colegas, compañeros, de, equipo, señor, señora, señores, todas, todos, y
sign_offs: >-
  Atentamente, Muy atentamente, Cordialmente, Saludos cordiales, Un cordial saludo, Un saludo,
  Un saludo cordial, Un abrazo, Un fuerte abrazo, Reciba un cordial saludo, Con cariño
casual_sign_offs: Abrazos, Besos, Gracias, Hasta pronto, Muchas gracias, Saludos, Un beso
