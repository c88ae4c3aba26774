trainer: words
output: spacy_parabreak/models/weights/el-words.bin
corpora: [el-parliament, el-news, el-fiction]
seed: 0
steps: 3000
options:
  spoken: [parliament]
  n_keys: 30000
