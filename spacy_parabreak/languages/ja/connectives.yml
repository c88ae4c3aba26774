# Words and phrases that link a clause to its context, each under its commonest relation.
classes:
  additive: [そして, また, さらに, しかも, その上, それに, 加えて, 特に]
  adversative: [しかし, だが, でも, けれども, ところが, 一方, 逆に, それに対して]
  alternative: [または, あるいは, もしくは, それとも, さもないと]
  causal: [なぜなら, というのも, というのは]
  comparative: [同様に, 同じく, 同じように]
  concessive: [それでも, それなのに, とはいえ, ただし, もっとも, にもかかわらず]
  conclusive: [したがって, 従って, ゆえに, よって, もちろん]
  conditional: [もし, 仮に, それなら, その場合, だとすれば]
  consecutive: [だから, ですから, そのため, このため, それで, そこで, その結果, すると]
  digressive: [ところで, さて, ちなみに, なお, とにかく, それでは]
  enumerative: [まず, 第一に, 第二に, 次に, 最後に, はじめに]
  explicative: [例えば, たとえば, つまり, すなわち, 実は, 実際, 具体的には]
  final: [そのために, このために]
  substitutive: [むしろ, その代わり, 代わりに]
  summative: [要するに, 結局, まとめると, このように, 以上のように]
  temporal: [それから, その後, やがて, まもなく, その間, 同時に, 当初, それ以来, 突然, その時,
    翌日]
# Those with a part that points back.
pronominal: [その上, それに, それに対して, それとも, それでも, それなのに, それなら, その場合,
  そのため, このため, それで, そこで, その結果, それでは, そのために, このために, その代わり, このように,
  以上のように, それから, その後, その間, それ以来, その時]
# Those that are a sentence's connective only where they open it.
ambiguous: [また, だが, でも, 一方, よって, もし, だから, さて, なお, まず]
