trainer: blend
output: spacy_parabreak/models/weights/accurate.json
corpora: ["*"]
options:
  model: accurate
  languages:
    en: {words: 9000, shares: [0.3, 0.7], threshold: 0.34, evenness: 0.9}
    xx: {words: 2000, shares: [0.3, 0.7], threshold: 0.35, evenness: 0.9}
