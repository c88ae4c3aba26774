trainer: blend
output: spacy_parabreak/models/weights/best.json
corpora: [en-*]
options:
  model: best
  languages:
    en: {words: 1500, shares: [0.1, 0.2, 0.7], threshold: 0.33, evenness: 0.9}
