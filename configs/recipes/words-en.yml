trainer: words
output: spacy_parabreak/models/weights/en-words.bin
corpora:
  [en-speech, en-talk, en-parliament, en-essay, en-forum, en-news, en-press, en-story, en-wiki,
   en-guide]
seed: 0
steps: 12000
options:
  spoken: [speech, talk]
  spoken_repeats: 2
  n_keys: 80000
