question_opener: "¿"
