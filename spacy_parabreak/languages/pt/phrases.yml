# The words that shape a title. xx/phrases.yml explains the keys.
article: o a os as um uma
determiner: seu sua seus suas meu minha nosso nossa nossos nossas
of: de do da dos das
and: e
preposition: em no na nos nas para com sem entre contra sobre ao à
auxiliary: é são era eram foi foram está estão tem têm pode podem vai vão
other: né tá tô pra pro aí ah eh hum olá obrigado obrigada ok então assim
vague: >-
  coisa coisas tipo forma maneira jeito parte ponto vez vezes tempo dia dias semana ano anos momento
  gente cara pessoal pessoa pessoas exemplo caso pergunta final tema pouco verdade lado hora
shapes:
  verb: ..(ou|aram|eram|iram|ava|avam|iam|ando|endo|indo|amos|emos|imos|ará|erá|[^lg]ar|[^dh]er|ir|ei|-se|-l[ao]s?)$
  adverb: ...mente$
