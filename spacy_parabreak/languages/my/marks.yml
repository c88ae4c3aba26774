stop: "။"
question: "။"
comma: "၊"
