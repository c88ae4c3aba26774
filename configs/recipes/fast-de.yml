trainer: fast
output: spacy_parabreak/models/weights/fast-de.zip
corpora: [de-*]
seed: 0
steps: 3000
options:
  languages: [de]
  config:
    vars.annotator: de_core_news_sm
    components.paragraph_breaker.model.max_rows: 60000
    corpora.train.annotate_every: 8
    corpora.train.max_words: 800000
