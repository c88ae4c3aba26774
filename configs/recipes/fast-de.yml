trainer: network
output: spacy_parabreak/models/weights/fast-de.zip
corpora: [de-*]
seed: 0
steps: 8000
options:
  languages: [de]
  features: [tokens.v1, token_pairs.v1, layout.v1, repetition.v1]
  optional_features:
    [token_tags.v1, clauses.v1, entities.v1, noun_chains.v1, anaphora.v1, inflection.v1, mentions.v1]
  annotator: de_core_news_sm
  annotated: {de-fiction: 2, de-news: 1, de-wiki: 2, de-biography: 2, de-parliament: 2}
  extra_weight: 0.6
  rows: 60000
