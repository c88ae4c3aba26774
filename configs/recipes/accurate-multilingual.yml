trainer: encoder
output: assets/accurate/spacy_parabreak_accurate/multilingual.msgpack
corpora: [de-*, el-*, es-*, fr-*, pt-*, it-*, nl-*, pl-*, ru-*, uk-*, sv-*, cs-*, zh-*, ja-*, ko-*]
seed: 0
steps: 750
base: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
revision: 1427fd652930e4ba29e8149678df786c240d8825
options:
  # These layers have had 0.8 passes over the German and Greek corpora, de-blog aside.
  start:
    commit: 83cb0d72a107c4140849fd48330064871e4bea20
    path: assets/accurate/spacy_parabreak_accurate/de-el.msgpack
    sha256: 1b433b5b1d626bbc3bd1e02903644c16dfa89916a8a5eafe9632c66a4d133fe9
    width: 384
  subwords: 88000
  weights: {de-blog: 1.0, de-*: 0.7, el-*: 0.6, "*-fiction": 0.7}
  frozen_layers: 3
  learn_rate: 0.0001
  calibration_words: 110000
  calibrated_alone: [de, el]
