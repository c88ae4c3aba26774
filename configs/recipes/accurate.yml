trainer: encoder
output: spacy_parabreak/models/weights/accurate.zip
corpora: ["*"]
seed: 0
steps: 1176
base: ibm-granite/granite-embedding-97m-multilingual-r2
revision: d0638e6c9b1f30388df3fd3187951b547c422883
options:
  layers: 8
  frozen_layers: 2
  learn_rate: 0.00012
  windows: {gaps: 3, marks: 1}
  weights:
    gaps: {en-meeting/*: 1, en-*/chapters: 4, en-*: 2.5, "*-fiction/*": 0.6}
    marks:
      {en-meeting/*: 0, hi-*: 0, en-speech/*: 5, en-talk/*: 4, en-*: 0.5, "*-speech/*": 2,
       "*-talk/*": 2, "*-parliament/*": 1.5, "*-fiction/*": 0.7, "*-wiki/*": 0.6}
