# Two letters that take their capital together.
digraphs: ij
# Clipped words, which pass a sentence's capital on to the next word.
clitics: "'k 'm 'n 'r 's 't"
