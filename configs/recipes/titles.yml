# Which words a title takes. It reads the corpora of chapters, and needs lexicon-en.
trainer: titles
output: spacy_parabreak/chapters/weights/titles.bin
corpora: [en-*, de-wiki, "*-article"]
seed: 0
steps: 8000
options:
  words: 40
