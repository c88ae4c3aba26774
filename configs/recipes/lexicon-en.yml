# The word classes that English titles are found with. It reads the corpora of paragraphs.
trainer: lexicon
output: spacy_parabreak/chapters/weights/lexicon-en.bin
corpora:
  [en-speech, en-talk, en-essay, en-forum, en-news, en-press, en-story, en-wiki, en-textbook,
   en-science]
base: en_core_web_sm
seed: 0
steps: 8000
options:
  characters: 650000
