stop: "។"
comma: ""
