# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [而且, 并且, 並且, 此外, 另外, 除此之外, 再者, 况且, 甚至]
  adversative: [但是, 可是, 然而, 但, 而, 不过, 不過, 相反, 另一方面]
  alternative: [或者, 否则, 否則, 要么]
  causal: [因为, 因為, 由于, 由於, 既然]
  comparative: [同样, 同樣, 类似地, 好像]
  concessive: [虽然, 雖然, 尽管, 儘管, 即使, 尽管如此]
  conclusive: [可见, 可見, 由此可见, 显然, 顯然, 当然, 當然]
  conditional: [如果, 假如, 倘若, 只要, 除非, 这样的话]
  consecutive: [所以, 因此, 因而, 于是, 於是, 从而, 從而, 结果]
  digressive: [顺便, 对了, 反正, 无论如何, 至于, 至於]
  enumerative: [首先, 其次, 第一, 第二, 第三, 最后, 最後]
  explicative: [例如, 比如, 譬如, 也就是说, 换句话说, 其实, 其實, 事实上, 事實上]
  final: [为了, 為了, 以便, 为此, 為此]
  substitutive: [反而, 而是, 取而代之]
  summative: [总之, 總之, 总的来说, 综上所述, 简而言之]
  temporal: [然后, 然後, 后来, 後來, 接着, 接著, 随后, 隨後, 此后, 此後, 同时, 同時, 起初,
    从此, 忽然, 突然, 这时]
# Those with a part that points back.
pronominal: [此外, 除此之外, 尽管如此, 由此可见, 这样的话, 因此, 为此, 為此, 取而代之, 此后,
  此後, 从此, 这时]
# Those that are a sentence's connective only where they open it.
ambiguous: [但, 而, 结果, 第一, 第二, 第三]
