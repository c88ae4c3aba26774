trainer: fast
output: spacy_parabreak/models/weights/fast-multilingual.zip
corpora:
  [el-*, es-*, fr-*, pt-*, it-*, nl-*, pl-*, ru-*, uk-*, sv-*, cs-*, zh-*, ja-*, ko-*,
   de-blog, de-news, de-guide, en-guide, en-press, en-talk]
seed: 0
steps: 3000
options:
  languages: [el, es, fr, pt, it, nl, pl, ru, uk, sv, cs, zh, ja, ko]
  config:
    components.paragraph_breaker.features:
      [tokens.v1, token_pairs.v1, language.v1, layout.v1, repetition.v1]
    components.paragraph_breaker.model.max_rows: 250000
    corpora.train.max_words: 500000
