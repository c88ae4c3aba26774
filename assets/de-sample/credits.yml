- name: spacy-parabreak's sample texts
  author: Written for the project by a language model
  license: MIT
