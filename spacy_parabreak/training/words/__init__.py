"""Training of the word model, which segments and punctuates text without punctuation."""
