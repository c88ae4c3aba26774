trainer: words
output: spacy_parabreak/models/weights/multilingual-words.bin
corpora: [es-*, fr-*, pt-*, it-*, nl-*, pl-*, ru-*, uk-*, sv-*, cs-*, zh-*, ja-*, ko-*]
seed: 0
steps: 7000
options:
  spoken: [speech, parliament, blog]
  spoken_repeats: 2
  n_keys: 140000
  dilations: [1, 1, 2, 4, 8, 16, 2, 1]
