# Arabic and Hindi are left out, so that their corpora show what an unseen language gets.
trainer: network
output: spacy_parabreak/models/weights/fast-xx.zip
corpora:
  [en-*, de-*, el-*, es-*, fr-*, pt-*, it-*, nl-*, pl-*, ru-*, uk-*, sv-*, cs-*, zh-*, ja-*, ko-*]
seed: 0
steps: 2500
options:
  languages: [xx]
  features: [token_shapes.v1, layout.v1, repetition.v1]
  max_words: 80000
