stop: "۔"
question: "؟"
comma: "،"
