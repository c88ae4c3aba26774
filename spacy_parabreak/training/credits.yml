# Whose paragraphs the bundled models learnt from. A packaged pipeline credits each source whose
# `ids` pattern matches the start of a document's id in its corpus. docs/corpora.md says more.
- name: ELTeC, English collection
  author: COST Action CA16204, Distant Reading for European Literary History
  license: Texts in the public domain, markup CC BY 4.0
  url: https://github.com/COST-ELTeC/ELTeC-eng
  langs: [en]
  ids: '(.*/)?ENG\d{5}'
- name: ELTeC, German collection
  author: COST Action CA16204, Distant Reading for European Literary History
  license: Texts in the public domain, markup CC BY 4.0
  url: https://github.com/COST-ELTeC/ELTeC-deu
  langs: [de]
  ids: '(.*/)?DEU\d{3}'
- name: Project Gutenberg
  author: Project Gutenberg's volunteers
  license: Public domain
  url: https://www.gutenberg.org
  langs: [el]
  ids: 'PG\d+'
- name: Proceedings of the European Parliament (Europarl)
  author: European Parliament
  license: © European Union, reuse with credit
  url: https://github.com/ufal/europarlmin
  langs: [en]
  ids: 'en-parliament-\d{4}-'
- name: Plenary protocols of the Bundestag
  author: Deutscher Bundestag
  license: Official work
  url: https://www.bundestag.de
  langs: [de]
  ids: 'de-parliament-\d{4}-'
- name: Minutes of the Hellenic Parliament
  author: Hellenic Parliament; converted by I. Papanikolaou
  license: Official text
  url: https://github.com/john-papani/diploma
  langs: [el]
  ids: 'el-parliament-\d{4}-'
- name: Slate, in the Open American National Corpus
  author: Slate
  license: Offered for any use
  url: https://anc.org
  langs: [en]
  ids: 'slate-'
- name: Wikinews
  author: Wikinews contributors
  license: CC BY 2.5
  url: https://www.wikinews.org
  langs: [en, de]
  ids: 'wikinews-'
- name: Blogs of the Open Knowledge Foundation Deutschland and its projects
  author: Open Knowledge Foundation Deutschland
  license: CC BY
  url: https://github.com/okfde
  langs: [de]
  ids: '(okfn|codefor|edulabs|datenschule|demolabs)-'
- name: Debian news
  author: The Debian project
  license: MIT or Open Publication License
  url: https://www.debian.org/News/
  langs: [de, el]
  ids: 'debian-\d'
- name: Press releases of the European Commission
  author: European Commission
  license: CC BY 4.0
  url: https://ec.europa.eu
  langs: [de, el]
  ids: 'ec-[A-Z]+-'
- name: Wikipedia
  author: Wikipedia's contributors
  license: CC BY-SA 3.0
  url: https://www.wikipedia.org
  langs: [en, de]
  ids: '(en|de)wiki-'
- name: Speeches of US presidents
  author: Miller Center
  license: Public domain
  url: https://github.com/kfogel/presidential-speeches
  langs: [en]
  ids: 'potus/'
- name: Bitcoin Transcripts
  author: Bitcoin Transcripts contributors
  license: MIT
  url: https://github.com/bitcointranscripts/bitcointranscripts
  langs: [en]
  ids: 'btc-'
- name: Changelog podcast transcripts
  author: Changelog Media
  license: CC BY-SA 4.0
  url: https://github.com/thechangelog/transcripts
  langs: [en]
  ids: 'changelog/.*/t\d'
- name: The 18F blog
  author: 18F, US General Services Administration
  license: CC0 1.0
  url: https://github.com/18F/18f.gsa.gov
  langs: [en]
- name: The Go blog
  author: The Go Authors
  license: CC BY 4.0
  url: https://github.com/golang/website
  langs: [en]
- name: Essays by Addams, Chesterton, Du Bois, Keynes and Russell
  author: Standard Ebooks
  license: Public domain
  url: https://standardebooks.org
  langs: [en]
