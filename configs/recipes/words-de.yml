trainer: words
output: spacy_parabreak/models/weights/de-words.bin
corpora: [de-parliament, de-blog, de-news, de-wiki]
seed: 0
steps: 6000
options:
  spoken: [parliament]
  spoken_repeats: 1
  n_keys: 45000
