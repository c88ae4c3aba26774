trainer: encoder
output: spacy_parabreak/models/weights/accurate.zip
corpora: ["*"]
seed: 0
steps: 7000
base: ibm-granite/granite-embedding-97m-multilingual-r2
revision: d0638e6c9b1f30388df3fd3187951b547c422883
options:
  layers: 10
  learn_rate: 0.00025
  windows: {gaps: 52, marks: 36}
  teachers: {en-*: best-en, "*": teacher}
  weights:
    gaps: {en-meeting/*: 0.6, "*-fiction/*": 0.6}
    marks: {en-meeting/*: 0, hi-*: 0, en-speech/*: 2, en-talk/*: 2, en-*: 0.35, "*-speech/*": 2, "*-talk/*": 2, "*-parliament/*": 1.5, "*-fiction/*": 0.7, "*-wiki/*": 0.6}
