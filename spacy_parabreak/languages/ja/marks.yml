stop: "。"
question: "？"
comma: "、"
