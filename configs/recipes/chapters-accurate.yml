# Adds to the chapter model the few weights by which it takes in the encoder's log-odds.
trainer: chapters
output: spacy_parabreak/chapters/weights/chapters.bin
corpora: [en-wiki, en-talk, en-article, en-meeting]
seed: 0
steps: 1
options:
  encoder: accurate
  words: 150000  # of each corpus's dev
