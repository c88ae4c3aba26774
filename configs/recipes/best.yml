trainer: masks
output: spacy_parabreak/models/weights/best.zip
corpora: [en-*]
seed: 0
steps: 100
base: answerdotai/ModernBERT-base
revision: 8949b909ec900327062f0ebf497f51aef5e6f0c8
options:
  words:
    {en-meeting/*: 0, en-fiction-chains/*: 0, en-essay/extra: 160000, en-essay/*: 100000,
     en-article/*: 100000, en-talk/*: 70000, en-guide/*: 70000, en-news/extra: 70000,
     en-speech/train: 70000, en-parliament/*: 20000, en-wiki/*: 25000, en-story/*: 25000, "*": 45000}
  layers: [10, 13, 16, 19, 22]
  penalty: 1500
