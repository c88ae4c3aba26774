# Thai ends a sentence with a space.
stop: ""
question: ""
comma: ""
