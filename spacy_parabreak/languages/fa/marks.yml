question: "؟"
comma: "،"
