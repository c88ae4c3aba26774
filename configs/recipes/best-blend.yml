trainer: blend
output: spacy_parabreak/models/weights/best.json
corpora: [en-*]
options:
  model: best
  words: 1000
  alone: [en]
