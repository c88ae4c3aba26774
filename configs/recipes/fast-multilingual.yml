trainer: network
output: spacy_parabreak/models/weights/fast-multilingual.zip
corpora:
  [el-*, es-*, fr-*, pt-*, it-*, nl-*, pl-*, ru-*, uk-*, sv-*, cs-*, zh-*, ja-*, ko-*,
   de-blog, de-news, de-parliament, de-wiki, en-essay, en-guide, en-press]
seed: 0
steps: 4500
options:
  languages: [el, es, fr, pt, it, nl, pl, ru, uk, sv, cs, zh, ja, ko]
  features: [tokens.v1, token_pairs.v1, language.v1, layout.v1, repetition.v1]
  # The shipped weights had the German and Greek encoder of format 1 as this teacher.
  teachers: {el-news: accurate, el-parliament: accurate}
  max_words: 650000
  extra_weight: 0.6
  weights: {en-*: 0.5, de-*: 0.5}
  rows: 250000
  calibrated_alone: [el]
