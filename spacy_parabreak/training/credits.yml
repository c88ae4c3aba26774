# Whose paragraphs the bundled models learnt from. A packaged pipeline credits each source whose
# `ids` pattern matches the start of a document's id in its corpus. docs/credits.md says more.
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
  langs: [en, de, fr, ru]
  ids: 'wikinews-'
- name: Blogs of the Open Knowledge Foundation Deutschland and its projects
  author: Open Knowledge Foundation Deutschland
  license: CC BY
  url: https://github.com/okfde
  langs: [de]
  ids: '(okfn|codefor|edulabs|datenschule|demolabs)-'
- name: Debian's news and website
  author: The Debian project
  license: MIT or Open Publication License
  url: https://www.debian.org/News/
  langs: [de, el, cs, es, fr, it, ja, ko, nl, pl, pt, ru, sv, uk, zh]
  ids: 'debian-'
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
  langs: [en, de, es, it, ja, ko, uk, zh]
  ids: '[a-z]{2}wiki-'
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
- name: Opensource.com
  author: Red Hat and the articles' authors
  license: CC BY-SA 4.0
  url: https://github.com/LCTT/TranslateProject
  langs: [en]
  ids: 'opensource-com/'
- name: Blogs of Ben Balter, Brandon Walsh and Rufus Pollock
  author: Their authors
  license: CC BY 3.0
  url: https://github.com/benbalter/benbalter.github.com
  langs: [en]
  ids: '(benbalter|walshbr|rufuspollock)/'
- name: Phil Haack's blog
  author: Phil Haack
  license: CC BY 2.0
  url: https://github.com/haacked/haacked.com
  langs: [en]
  ids: 'haacked/'
- name: Blogs of Ed Summers, Martin Tournoij, niplav, Noam Ross and thjread
  author: Their authors
  license: CC BY 4.0
  url: https://github.com/edsu/inkdroid.org
  langs: [en]
  ids: '(arp242|niplav|noamross|thjread)/'
- name: Blogs and books of Drew DeVault, Seirdy, Cassidy James Blaede, W. Caleb McDaniel and Pieter Hintjens
  author: Their authors
  license: CC BY-SA
  url: https://github.com/sourcehut-mirrors/drewdevault.com
  langs: [en]
  ids: '(seirdy|wcaleb|hintjens)'
- name: Blogs of Issa Rice, Carl Boettiger and 18F
  author: Their authors
  license: CC0
  url: https://github.com/riceissa/issarice.com
  langs: [en]
  ids: '(riceissa|cboettig|18f)/'
- name: Blogs of Chris Wellons and Vitalik Buterin
  author: Their authors
  license: Public domain; WTFPL
  url: https://github.com/skeeto/skeeto.github.com
  langs: [en]
  ids: '(skeeto|vbuterin)/'
- name: Open Source Guides
  author: GitHub, contributors and translators
  license: CC BY 4.0
  url: https://github.com/github/opensource.guide
  langs: [en, de, es, fr, it, ja, ko, nl, pl, pt, ru, zh]
  ids: 'osguide-'
- name: Speeches and releases of Australian prime ministers
  author: Commonwealth of Australia
  license: CC BY 3.0 AU
  url: https://github.com/wragge/pm-transcripts
  langs: [en]
  ids: 'pm/\d'
- name: Hearings of the UK Covid-19 Inquiry
  author: Crown copyright
  license: Open Government Licence 3.0
  url: https://github.com/dracos/uk-covid19-inquiry
  langs: [en]
  ids: 'covid/module'
- name: Conversations with Audrey Tang
  author: Audrey Tang and guests
  license: CC0
  url: https://github.com/audreyt/transcript
  langs: [en]
  ids: 'sayit/'
- name: NASA's news
  author: NASA
  license: Public domain
  url: https://github.com/katie-hofschen/NASA_RAG
  langs: [en]
  ids: 'nasa/\d'
- name: openSUSE News
  author: openSUSE's contributors
  license: CC BY-SA
  url: https://github.com/openSUSE/news-o-o
  langs: [en]
- name: Tales of the SCP Wiki
  author: The wiki's authors
  license: CC BY-SA 3.0
  url: https://github.com/scp-data/scp-api
  langs: [en]
  ids: 'scp/'
- name: Science fiction from Project Gutenberg
  author: Project Gutenberg's volunteers
  license: Public domain in the US
  url: https://github.com/nyu-mll/SQuALITY
  langs: [en]
  ids: 'squality/'
- name: OpenStax textbooks
  author: OpenStax, Rice University
  license: CC BY
  url: https://github.com/philschatz/economics-book
  langs: [en]
  ids: '\w[\w-]*/m\d{5}#'
- name: The Architecture of Open Source Applications
  author: The chapters' authors
  license: CC BY 3.0
  url: https://github.com/aosabook/aosabook
  langs: [en]
  ids: 'aosa/'
- name: Articles from PLOS, Elsevier and eLife
  author: The articles' authors
  license: CC BY or CC0
  url: https://github.com/PLOS/allofplos
  langs: [en]
  ids: '(plos|elsevier|elife)/'
- name: Answers on Stack Exchange
  author: Stack Exchange's contributors
  license: CC BY-SA 3.0
  url: https://github.com/collapsed-stacks/onstartups
  langs: [en]
  ids: '(onstartups|startups|atheism|economics|firearms|htw|gadgets)/\d+#'
- name: Opinions of the US Supreme Court
  author: The Court; collected by CourtListener
  license: Public domain, collection CC BY 4.0
  url: https://github.com/JLabadorf/SCOTUS-Opinion-Database
  langs: [en]
  ids: 'scotus/'
- name: Python Enhancement Proposals
  author: Their authors
  license: Public domain or CC0
  url: https://github.com/python/peps
  langs: [en]
  ids: 'pep/\d'
- name: The Rust book and PagerDuty's incident guide
  author: The Rust Project; PagerDuty
  license: MIT or Apache 2.0; Apache 2.0
  url: https://github.com/rust-lang/book
  langs: [en]
- name: The Open Source Way and Diátaxis
  author: Their authors
  license: CC BY-SA 4.0
  url: https://github.com/theopensourceway/guidebook
  langs: [en]
  ids: 'diataxis/'
- name: The TTS handbook and The GDS Way
  author: US General Services Administration; UK Government Digital Service
  license: CC0; Open Government Licence 3.0
  url: https://github.com/18F/handbook
  langs: [en]
- name: Lessons of The Carpentries, and Google's engineering practices
  author: The Carpentries; Google
  license: CC BY 4.0; CC BY 3.0
  url: https://github.com/carpentries/instructor-training
  langs: [en]
  ids: '(carpentries-|google-review/)'
- name: The Twelve-Factor App
  author: Adam Wiggins and translators
  license: MIT
  url: https://github.com/heroku/12factor
  langs: [en, cs, de, es, fr, it, ja, ko, pl, pt, ru, uk, zh]
  ids: '(twelve-factor/|12factor-)'
- name: ELTeC, eight further collections
  author: COST Action CA16204
  license: Texts in the public domain, markup CC BY 4.0 or unclaimed
  url: https://github.com/COST-ELTeC/ELTeC-fra
  langs: [cs, es, fr, it, pl, pt, sv, uk]
  ids: 'eltec-'
- name: OpenBoek
  author: A. van Cranenburgh
  license: CC BY 4.0, texts in the public domain
  url: https://github.com/andreasvc/openboek
  langs: [nl]
  ids: 'openboek-'
- name: Russian classics
  author: Their authors
  license: Public domain
  url: https://github.com/d0rj/RusLit
  langs: [ru]
  ids: 'ruslit-'
- name: Aozora Bunko
  author: Aozora Bunko's volunteers
  license: Public domain
  url: https://github.com/aozorahack/aozorabunko_text
  langs: [ja]
  ids: 'aozora-'
- name: Stories and memoirs of Lu Xun
  author: Lu Xun
  license: Public domain
  url: https://github.com/Ac-heron/luxun
  langs: [zh]
  ids: 'luxun-'
- name: ParlaMint-ES
  author: Congreso de los Diputados; ParlaMint
  license: CC BY 4.0
  url: https://github.com/calzada/PARLAMINT-ES-MC
  langs: [es]
  ids: 'ParlaMint-ES'
- name: Plenary reports of the Belgian Chamber
  author: Belgian Chamber of Representatives
  license: Official work
  url: https://github.com/transparentdemocracy/voting-data
  langs: [fr, nl]
  ids: 'kamer-leg-'
- name: New Year messages of Italy's presidents
  author: Presidency of the Italian Republic
  license: Official addresses
  url: https://github.com/inFigures/Discorsi-di-fine-anno
  langs: [it]
  ids: 'quirinale-'
- name: Policy speeches of Japan's prime ministers
  author: The National Diet's minutes
  license: Free under article 40 of the Copyright Act
  url: https://github.com/yuukimiyo/GeneralPolicySpeechOfPrimeMinisterOfJapan
  langs: [ja]
  ids: 'pm-\d{8}'
- name: Kubernetes' documentation and blog
  author: The Kubernetes Authors
  license: CC BY 4.0
  url: https://github.com/Kab1r/website
  langs: [de, es, fr, it, ja, ko, pl, pt, ru, uk, zh]
  ids: 'kubernetes-'
- name: React's guides and blog
  author: Meta and the React translators
  license: CC BY 4.0
  url: https://github.com/reactjs/es.react.dev
  langs: [es, it, ko, pl, pt, ru]
  ids: 'react-'
- name: The Cloud Native Glossary
  author: Cloud Native Computing Foundation
  license: CC BY 4.0
  url: https://github.com/cncf/glossary
  langs: [de, es, fr, it, ja, ko, pt, ru, zh]
  ids: 'cncf-'
- name: InnerSource's learning path and patterns
  author: InnerSource Commons
  license: CC BY-SA 4.0
  url: https://github.com/InnerSourceCommons/InnerSourceLearningPath
  langs: [de, es, fr, it, ja, pt, ru, zh]
  ids: 'innersource(patterns)?-'
- name: How to be a Programmer
  author: Robert L. Read and translators
  license: CC BY-SA 4.0
  url: https://github.com/braydie/HowToBeAProgrammer
  langs: [es, ja, ru, zh]
  ids: 'howtobeaprogrammer-'
- name: The Django Girls tutorial
  author: Django Girls
  license: CC BY-SA 4.0
  url: https://github.com/DjangoGirls/tutorial
  langs: [cs, de, es, fr, it, ja, ko, pl, pt, ru, uk, zh]
  ids: 'djangogirls-'
- name: Bitcoin Optech's articles
  author: Bitcoin Optech
  license: MIT
  url: https://github.com/bitcoinops/bitcoinops.github.io
  langs: [cs, fr, ja, zh]
  ids: 'optech-'
- name: Translations from Opensource.com and Fedora Magazine
  author: Linux China's translators, and the original authors
  license: Apache 2.0; CC BY-SA 4.0
  url: https://github.com/LCTT/TranslateProject
  langs: [zh]
  ids: 'lctt-'
- name: text.Baldanders.info
  author: Spiegel
  license: CC BY-SA 4.0
  url: https://github.com/spiegel-im-spiegel/github-pages-env
  langs: [ja]
  ids: 'baldanders-'
- name: Posts by Kato Akiru and Komine Sachiko
  author: Their authors
  license: CC0
  url: https://github.com/paithiov909/documents
  langs: [ja]
  ids: 'paithiov-'
- name: Putain de code
  author: Its contributors
  license: MIT
  url: https://github.com/putaindecode/putaindecode.io
  langs: [fr]
  ids: 'putaindecode-'
- name: Ludochaordic
  author: Lucas Cimon
  license: CC BY 4.0
  url: https://github.com/Lucas-C/ludochaordic
  langs: [fr]
  ids: 'ludochaordic-'
- name: Geotribu
  author: Its contributors
  license: CC BY-SA or Beerware
  url: https://github.com/geotribu/website
  langs: [fr]
  ids: 'geotribu-'
- name: developer.overheid.nl and Algoritmekader
  author: Dutch Ministry of the Interior
  license: EUPL 1.2
  url: https://github.com/developer-overheid-nl/don-site
  langs: [nl]
  ids: '(developeroverheid|algoritmekader)-'
- name: Terremoto Centro Italia
  author: Its contributors
  license: MIT
  url: https://github.com/emergenzeHack/terremotocentro
  langs: [it]
  ids: 'terremotocentro-'
- name: Adwent Rodzinny
  author: Michał Śliwiński and Wspólnota Rodzin Świętego Maksymiliana
  license: CC BY 4.0
  url: https://github.com/michaelnozbe/adwentrodzinny
  langs: [pl]
  ids: 'adwentrodzinny-'
- name: Vinicius Baggio's blog
  author: Vinicius Baggio
  license: CC BY-SA 3.0
  url: https://github.com/diegosaouda/vinibaggio.github.com
  langs: [pt]
  ids: 'vinibaggio-'
- name: Teamlead Roadmap
  author: Its contributors
  license: CC BY-SA 4.0
  url: https://github.com/tlbootcamp/tlroadmap
  langs: [ru]
  ids: 'tlroadmap-'
- name: Pyvec's blog and lessons
  author: Pyvec and the Czech Python community
  license: CC BY 4.0; CC BY-SA 4.0
  url: https://github.com/pyvec/blog.python.cz
  langs: [cs]
  ids: '(pyvec|naucse)-'
- name: UA-GEC
  author: Grammarly and the texts' donors
  license: CC BY 4.0
  url: https://github.com/grammarly/ua-gec
  langs: [uk]
  ids: 'uagec-'
- name: The Rust blog
  author: The Rust Project
  license: MIT or Apache 2.0
  url: https://github.com/rust-lang/blog.rust-lang.org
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
