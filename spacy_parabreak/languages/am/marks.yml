stop: "።"
comma: "፣"
