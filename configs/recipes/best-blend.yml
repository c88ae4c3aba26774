trainer: blend
output: spacy_parabreak/models/weights/best.json
corpora: [en-*]
options:
  model: best
  languages:
    en: {words: 2500, threshold: 0.36, evenness: 0.5}
