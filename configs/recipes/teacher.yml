# It teaches `accurate` the languages that `best` lacks, and is not shipped.
trainer: encoder
output: training/teacher.zip
corpora: ["*"]
seed: 0
steps: 4000
base: ibm-granite/granite-embedding-311m-multilingual-r2
revision: 44399559930365213510b1ee2eb15ded83374f0e
options:
  layers: 19
  learn_rate: 0.0001
  windows: {gaps: 26, marks: 18}
  weights:
    gaps: {en-*: 0.55, "*-fiction/*": 0.6}
    marks: {en-meeting/*: 0, hi-*: 0, en-speech/*: 1, en-talk/*: 1, en-*: 0.15, "*-speech/*": 2, "*-talk/*": 2, "*-parliament/*": 1.5, "*-fiction/*": 0.6, "*-wiki/*": 0.6}
