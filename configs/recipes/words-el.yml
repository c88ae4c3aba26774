trainer: words
output: spacy_parabreak/models/weights/el-words.bin
corpora: [el-parliament, el-news, el-fiction]
seed: 0
steps: 350
options:
  start: assets/word-models/el-0.1.bin
  spoken: [parliament]
  n_keys: 30000
