trainer: blend
output: spacy_parabreak/models/weights/accurate.json
corpora: ["*"]
options:
  model: accurate
  languages:
    en: {words: 9000, threshold: 0.35, evenness: 0.9}
    xx: {words: 2000, threshold: 0.36, evenness: 0.9}
