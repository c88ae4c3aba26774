# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [그리고, 또, 또한, 게다가, 더구나, 아울러, 더불어, 특히]
  adversative: [그러나, 하지만, 그렇지만, 반면, 반면에, 반대로, 한편]
  alternative: [또는, 혹은, 아니면, 그렇지 않으면]
  causal: [왜냐하면, 그 이유는]
  comparative: [마찬가지로, 이와 같이, 이처럼, 마치]
  concessive: [그래도, 비록, 그럼에도, 그럼에도 불구하고, 다만, 물론]
  conclusive: [따라서, 그러므로, 그러니까, 당연히]
  conditional: [만약, 만일, 그러면, 그렇다면, 이 경우]
  consecutive: [그래서, 그 결과, 이에, 이에 따라, 이로 인해, 이 때문에, 그리하여]
  digressive: [그런데, 참고로, 어쨌든, 아무튼, 그나저나]
  enumerative: [첫째, 둘째, 셋째, 먼저, 우선, 다음으로, 마지막으로]
  explicative: [예를 들어, 예를 들면, 예컨대, 즉, 다시 말해, 사실, 실제로]
  final: [이를 위해, 그러기 위해]
  substitutive: [대신, 그 대신, 오히려, 차라리]
  summative: [요컨대, 결국, 결론적으로, 요약하면, 전반적으로]
  temporal: [이후, 그 후, 그 뒤, 나중에, 이어, 이어서, 그동안, 동시에, 처음에는, 앞서,
    갑자기, 그때, 당시]
# Those with a part that points back.
pronominal: [그 이유는, 이와 같이, 이처럼, 그럼에도, 그럼에도 불구하고, 이 경우, 그 결과, 이에,
  이에 따라, 이로 인해, 이 때문에, 이를 위해, 그러기 위해, 그 대신, 그 후, 그 뒤, 그때]
# Those that are a sentence's connective only where they open it.
ambiguous: [또, 즉]
