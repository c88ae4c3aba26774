trainer: masks
output: spacy_parabreak/models/weights/best.zip
corpora:
  [en-fiction, en-news, en-parliament, en-speech, en-wiki,
   en-essay, en-forum, en-guide, en-legal, en-press, en-science, en-story, en-talk, en-textbook]
seed: 0
steps: 40
base: answerdotai/ModernBERT-base
revision: 8949b909ec900327062f0ebf497f51aef5e6f0c8
options:
  excerpts: 40
  layers: [10, 13, 16, 19, 22]
  penalty: 1500
