trainer: blend
output: spacy_parabreak/models/weights/accurate.json
corpora: ["*"]
options:
  model: accurate
  words: 3000
  alone: [en]
  marks:
    shares: 0.8
    thresholds: {sentence: 0.4, comma: 0.4, paragraph: 0.2}
