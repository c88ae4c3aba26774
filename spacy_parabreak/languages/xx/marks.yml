# The marks that are restored where no word model knows them. A language lists those that differ.
stop: "."
question: "?"
question_opener: ""
comma: ","
