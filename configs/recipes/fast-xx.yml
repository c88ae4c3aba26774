# Arabic and Hindi are left out, so that their corpora show what an unseen language gets.
trainer: fast
output: spacy_parabreak/models/weights/fast-xx.zip
corpora:
  [en-*, de-*, el-*, es-*, fr-*, pt-*, it-*, nl-*, pl-*, ru-*, uk-*, sv-*, cs-*, zh-*, ja-*, ko-*,
   ca-*, gl-*, nb-*]
seed: 0
steps: 2000
options:
  languages: [xx]
  evenness: 0
  config:
    components.paragraph_breaker.features: [token_shapes.v1, layout.v1, repetition.v1]
    corpora.train.max_words: 50000
