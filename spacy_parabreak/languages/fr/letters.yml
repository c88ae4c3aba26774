greetings: Cher, Chère, Chers, Chères, Mon cher, Ma chère, Bonjour, Bonsoir, Salut, Coucou, Madame, Monsieur, Mesdames, Messieurs
addressees: à, ami, amie, amis, collègue, collègues, de, et, la, le, madame, monde, monsieur, tous, tout, toutes
sign_offs: >-
  Cordialement, Bien cordialement, Très cordialement, Bien à vous, Bien à toi, Amicalement, Amitiés,
  Meilleures salutations, Sincères salutations, Salutations distinguées, Respectueusement
casual_sign_offs: À bientôt, Bises, Bisous, Bonne journée, Bonne soirée, Je t'embrasse, Merci, Merci d'avance
# A whole sentence that opens so is the sign-off.
formulas: Veuillez agréer, Veuillez recevoir, Je vous prie d'agréer, Je vous prie de croire, Nous vous prions d'agréer
