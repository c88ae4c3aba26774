# A stop after one of these syllables ends a sentence even if the space after it was lost.
final: 다요까죠네오자라니냐군
# They tie a quotation to its verb, and so open no sentence.
quoting: >-
  고 라고 라고도 라고는 라는 라며 라면서 란 이라고 이라는 이라며 이란 하고 하고는 하는 하니 하며 하면서 하자 한다 했다
