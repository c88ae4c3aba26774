trainer: blend
output: spacy_parabreak/models/weights/accurate.json
corpora: ["*"]
options:
  model: accurate
  words: 2000
  untold:
    en: {threshold: 0.35, evenness: 0.9}
    xx: {threshold: 0.36, evenness: 0.9}
