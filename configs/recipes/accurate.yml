trainer: encoder
output: spacy_parabreak/models/weights/accurate.zip
corpora: ["*"]
seed: 0
steps: 3576
base: ibm-granite/granite-embedding-97m-multilingual-r2
revision: d0638e6c9b1f30388df3fd3187951b547c422883
options:
  layers: 8
  rounds:
    - share: 1176
      frozen_layers: 2
      learn_rate: 0.00012
      windows: {gaps: 3, marks: 1}
      weights:
        gaps: {en-meeting/*: 1, en-*/chapters: 4, en-*: 2.5, "*-fiction/*": 0.6}
        marks: &spoken
          {en-meeting/*: 0, en-fiction-chains/*: 0, hi-*: 0, en-speech/*: 5, en-talk/*: 4,
           en-*: 0.4, "*-speech/*": 2, "*-talk/*": 2, "*-parliament/*": 1.5, "*-blog/*": 1.5,
           "*-fiction/*": 0.5, "*-wiki/*": 0.5}
    # Mostly punctuation, and the paragraphs of languages that the teacher does not read.
    - share: 850
      frozen_layers: 2
      learn_rate: 0.00016
      final_share: 0.7
      windows: {gaps: 1, marks: 3}
      weights:
        gaps: {en-meeting/*: 1, en-*/chapters: 3, en-*: 0, "*-fiction/*": 0.5, "*-blog/*": 1.5}
        marks: *spoken
    - share: 1550
      teacher: best
      frozen_layers: 2
      learn_rate: 0.00014
      windows: {gaps: 3, marks: 1}
      weights:
        gaps: {en-meeting/*: 1, en-fiction-chains/*: 0, en-*: 9, "*-fiction/*": 0.5, "*-blog/*": 1.5}
        marks: *spoken
