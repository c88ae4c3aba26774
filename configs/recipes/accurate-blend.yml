trainer: blend
output: spacy_parabreak/models/weights/accurate.json
corpora: ["*"]
options:
  model: accurate
  words: 2000
  alone: [en]
