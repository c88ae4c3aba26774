trainer: blend
output: spacy_parabreak/models/weights/best-en.json
corpora: [en-*]
options:
  model: best
  words: 2500
  alone: [en]
  marks:
    shares: 0.8
    thresholds: {sentence: 0.4, comma: 0.4, paragraph: 0.2}
