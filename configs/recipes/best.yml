trainer: masks
output: spacy_parabreak/models/weights/best.zip
corpora: [en-*]
seed: 0
steps: 100
base: answerdotai/ModernBERT-base
revision: 8949b909ec900327062f0ebf497f51aef5e6f0c8
options:
  words:
    {en-meeting/*: 0, en-fiction-chains/*: 0, en-essay/extra: 128000, en-essay/*: 80000,
     en-article/*: 80000, en-talk/*: 56000, en-guide/*: 56000, en-news/extra: 56000,
     en-speech/train: 56000, en-parliament/*: 16000, en-wiki/*: 20000, en-story/*: 20000, "*": 36000}
  # All 22 lower the log loss on held-out sources by 1%, and take over a third longer.
  layers: [10, 13, 16]
  penalty: 2000
