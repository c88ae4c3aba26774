trainer: network
output: spacy_parabreak/models/weights/fast-en.zip
corpora: [en-*]
seed: 0
steps: 11000
options:
  languages: [en]
  features: [tokens.v1, token_pairs.v1, layout.v1, repetition.v1]
  optional_features:
    [token_tags.v1, clauses.v1, entities.v1, noun_chains.v1, anaphora.v1, inflection.v1, mentions.v1]
  annotator: en_core_web_sm
  annotated: {en-fiction: 2, en-news: 2, en-wiki: 2, en-parliament: 2, en-speech: 2}
  extra_weight: 0.6
  rows: 60000
