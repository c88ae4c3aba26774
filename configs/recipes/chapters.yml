# Where chapters start. It reads the corpora of chapters, and needs lexicon-en and the fast models.
# Run chapters-accurate after it.
trainer: chapters
output: spacy_parabreak/chapters/weights/chapters.bin
corpora: [en-*, de-wiki, "*-article"]
seed: 0
steps: 5000
options:
  length_factor: 7
  most_documents: {de-wiki: 250}
