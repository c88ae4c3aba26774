stop: "。"
question: "？"
comma: "，"
