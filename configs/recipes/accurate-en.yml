trainer: encoder
output: assets/accurate/spacy_parabreak_accurate/en.msgpack
corpora:
  [en-fiction, en-news, en-parliament, en-speech, en-wiki,
   en-essay, en-forum, en-guide, en-legal, en-press, en-science, en-story, en-talk, en-textbook]
seed: 0
steps: 700
base: sentence-transformers/all-MiniLM-L12-v2
revision: a50ef00143b4d5391434df20ae11632588ac25be
options:
  # These layers have had 1.5 passes over the first five corpora.
  start:
    commit: 83cb0d72a107c4140849fd48330064871e4bea20
    path: assets/accurate/spacy_parabreak_accurate/en.msgpack
    sha256: abbc98a3ea7abfd3e665b410b2aa1e094f09cb96950d7cc3e68338a06cc68a25
    width: 384
  weights: {en-fiction: 0.4, en-news: 0.6, en-parliament: 0.5, en-speech: 0.6, en-wiki: 0.5}
  frozen_layers: 4
  learn_rate: 0.0001
  calibration_words: 140000
  marks:
    words: {en-speech: 300000, en-talk: 300000, en-essay: 80000, en-forum: 80000}
    held_out: {en-speech: 20000, en-talk: 20000}
    layer: 6
    steps: 1500
