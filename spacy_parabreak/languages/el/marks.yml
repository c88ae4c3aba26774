question: ";"
