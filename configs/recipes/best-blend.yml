trainer: blend
output: spacy_parabreak/models/weights/best.json
corpora: [en-*]
options:
  model: best
  words: 1000
  untold:
    en: {threshold: 0.36, evenness: 0.5}
