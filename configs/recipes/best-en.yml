trainer: encoder
output: spacy_parabreak/models/weights/best-en.zip
corpora: [en-*]
seed: 0
steps: 3600
base: answerdotai/ModernBERT-base
revision: 8949b909ec900327062f0ebf497f51aef5e6f0c8
options:
  layers: 19
  adapter_rank: 32
  learn_rate: 0.0007
  windows: {gaps: 28, marks: 12}
  weights:
    gaps: {en-meeting/*: 0.6, "*-fiction/*": 0.6}
    marks: {en-meeting/*: 0, "*-speech/*": 3, "*-talk/*": 3, "*-fiction/*": 0.3, "*-wiki/*": 0.4, "*-science/*": 0.3, "*-legal/*": 0.3}
