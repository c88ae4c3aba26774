"""LangChain and Ray. Their public paths are spacy_parabreak.langchain and .ray."""
