trainer: fast
output: spacy_parabreak/models/weights/fast-en.zip
corpora: [en-*]
seed: 0
steps: 7000
options:
  languages: [en]
  teacher: best
  # Chosen on `dev` of the unseen collection, to keep most sources near their authors' rate.
  evenness: 0.75
  threshold: 0.362
  config:
    vars.annotator: en_core_web_sm
    components.paragraph_breaker.model.max_rows: 60000
    corpora.train.annotate_every: 5
    corpora.train.max_words: 800000
