# The question mark stands inside a word, so a question ends with the stop.
stop: "։"
question: "։"
