# Written without their dot. spaCy's own abbreviations for the language are added to `others`.
# These stand before a name or a number, and never end a sentence.
titles: Dr Dra Prof Mr Mrs Ms Mme Mlle Sr Sra Srta Sig vs cf
# These end a sentence only where a function word with a capital follows.
others: St Jr etc ca Inc Ltd Co Corp No Nr pp vol fig
