"""`python -m spacy_parabreak` is the `parabreak` command."""

from .cli import main

if __name__ == "__main__":
    main()
