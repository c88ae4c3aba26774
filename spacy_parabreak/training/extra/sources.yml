# The sources of the extra text.
#   files: a regular expression for whole paths at the commit
#   reader: a name in formats.READERS
#   words: no document is added once this many are taken
#   licence: a star marks the publisher's terms as generally known, where the copy names none
#   select (optional): an XPath to the elements that each hold a text
#   strip (optional): a regular expression for labels and stage directions
- corpus: ru-speech
  repository: levshina/Putin_Corpus
  commit: e2dd79710a07
  files: Speeches_XML/.*xml
  reader: xml
  words: 200000
  credit: President of Russia (kremlin.ru); collected by N. Levshina
  licence: CC BY 4.0*
  strip: '^[А-ЯЁ]\. ?[А-ЯЁ][\w-]+( \(.*?\))?: |\((Аплодисменты|Смех).*?\)'
- corpus: ru-speech
  repository: Casyfill/2013_11_28_President_speech
  commit: dd85b2a9b740
  files: texts/20.*txt
  reader: markdown
  words: 80000
  credit: President of Russia (kremlin.ru)
  licence: CC BY 4.0*
- corpus: pt-speech
  repository: dfalbel/discursos-dilma
  commit: 835012e6be8b
  files: data-raw/discursos/.*html
  reader: html
  words: 200000
  credit: Presidency of Brazil
  licence: Official addresses*
  select: //*[@id='parent-fieldname-text']
- corpus: es-speech
  repository: mgaitan/discursos_cfk
  commit: d97d811aa5cd
  files: 20(0.|1[0-5])/.*md
  reader: conversation
  words: 150000
  credit: Presidency of Argentina
  licence: CC BY 2.5 AR*
- corpus: es-speech
  repository: lirondos/discursos-de-navidad
  commit: 42678af6f360
  files: data/speeches/(197[5-9]|19[89].|20..).txt
  reader: markdown
  words: 70000
  credit: Christmas messages of Spain's kings
  licence: Official addresses*
- corpus: cs-parliament
  repository: Kajicnik/snemovna
  commit: 29cf2999915c
  files: parliament_transcripts/.*htm
  reader: html
  words: 200000
  credit: Czech Chamber of Deputies
  licence: Official work*
  encoding: cp1250
  select: //div[contains(@class, 'text')]
  strip: '^.{0,90}?:: ?| ?\([^()]*[.!]\)| ?\*\*\*'
- corpus: cs-speech
  repository: DataRozhlas/prezidentske-projevy
  commit: 6dcb28c37c95
  files: data/(199|20).*txt
  reader: markdown
  words: 50000
  credit: Addresses of Czech presidents; collected by Czech Radio
  licence: Official addresses*
- corpus: sv-speech
  repository: civictechsweden/g0vse
  commit: b9e34cec61a3
  files: tal/.*md
  reader: markdown
  words: 200000
  credit: Speeches of Swedish ministers (Government Offices of Sweden)
  licence: Official addresses*
- corpus: fr-parliament
  repository: nlegrand/mariagepourtousInXML
  commit: de11b6b3898c
  files: files/xml/.*xml
  reader: xml
  words: 150000
  credit: French National Assembly; encoded by N. Legrand
  licence: Official work
  select: //sp
- corpus: zh-talk
  repository: audreyt/transcript
  commit: 1524a5d25dd6
  files: 20(1[6-9]|2[0-2]).*(會議|來訪|拜會|座談|演講).*md
  reader: conversation
  words: 250000
  credit: Audrey Tang and guests
  licence: CC0
- corpus: gl-parliament
  repository: ILG-USC/ParlaMint-ES-GA
  commit: b28c122bb7b6
  files: TEI_XML_TXT/.*DSPG\d+.xml
  reader: xml
  words: 50000
  credit: Parliament of Galicia; ParlaMint
  licence: CC BY 4.0*
  select: //u
- corpus: ca-parliament
  repository: marilinapisani/ParlaMint
  commit: 0ab8789986e0
  files: ParlaMint-ES-CT/.*xml
  reader: xml
  words: 40000
  credit: Parliament of Catalonia; ParlaMint
  licence: CC BY 4.0*
  select: //u
- corpus: en-talk
  repository: HistoryAtState/conferences
  commit: 0480d4eddf70
  files: data/.*xml
  reader: xml
  words: 150000
  credit: Office of the Historian, US Department of State
  licence: Public domain
  select: //body
  strip: '^[A-Z][A-Za-z. ]{2,28}: | ?\((Laughter|Applause)\.?\)'
- corpus: en-press
  repository: iandennismiller/valdai-transcripts
  commit: d365d811cb40
  files: var/extract/en.kremlin.ru/events/president/(news|transcripts)/\d+.html
  reader: html
  words: 120000
  credit: President of Russia (kremlin.ru)
  licence: CC BY 4.0
  select: //*[@itemprop='articleBody']
  strip: '^[A-Z][^.:?]{2,70}: '
- corpus: en-textbook
  repository: HistoryAtState/milestones
  commit: d0a1f8c9fd2b
  files: chapters/.*xml
  reader: xml
  words: 120000
  credit: Office of the Historian, US Department of State
  licence: Public domain
  select: //body//div[p]
- corpus: en-essay
  repository: HistoryAtState/frus-history
  commit: a6bd97c22fcf
  files: articles/.*xml
  reader: xml
  words: 70000
  credit: Office of the Historian, US Department of State
  licence: Public domain
  select: //body
- corpus: en-textbook
  repository: openstax/osbooks-college-success-bundle
  commit: 4c04b87eb275
  files: modules/.*cnxml
  reader: xml
  words: 110000
  credit: OpenStax, Rice University
  licence: CC BY 4.0
  select: //content
- corpus: en-textbook
  repository: openstax/osbooks-introduction-anthropology
  commit: 418eedd9bef2
  files: modules/.*cnxml
  reader: xml
  words: 110000
  credit: OpenStax, Rice University
  licence: CC BY 4.0
  select: //content
- corpus: en-textbook
  repository: openstax/osbooks-introduction-business
  commit: 78c9e7ad4e58
  files: modules/.*cnxml
  reader: xml
  words: 110000
  credit: OpenStax, Rice University
  licence: CC BY 4.0
  select: //content
- corpus: en-textbook
  repository: openstax/osbooks-introduction-intellectual-property
  commit: be76c2d98208
  files: modules/.*cnxml
  reader: xml
  words: 110000
  credit: OpenStax, Rice University
  licence: CC BY 4.0
  select: //content
- corpus: pl-textbook
  repository: openstax/osbooks-psychologia
  commit: 2010b2f265ec
  files: modules/.*cnxml
  reader: xml
  words: 110000
  credit: OpenStax, Rice University
  licence: CC BY 4.0
  select: //content
- corpus: pl-textbook
  repository: openstax/osbooks-makroekonomia
  commit: 36f59aa574f0
  files: modules/.*cnxml
  reader: xml
  words: 110000
  credit: OpenStax, Rice University
  licence: CC BY 4.0
  select: //content
- corpus: en-textbook
  repository: o-date/draft
  commit: e44536194e66
  files: '[^/]*Rmd'
  reader: markdown
  words: 80000
  credit: The Open Digital Archaeology Textbook, by Shawn Graham and others
  licence: CC BY 4.0
- corpus: en-textbook
  repository: CrumpLab/cognition
  commit: e8d4600ab736
  files: textbook/[^/]*[Rq]md
  reader: markdown
  words: 100000
  credit: Matthew Crump
  licence: CC BY-SA 4.0
- corpus: en-textbook
  repository: dmd-program/dmd-100-book
  commit: 2aa0b6431c34
  files: docs/lessons/.*md
  reader: markdown
  words: 50000
  credit: Michael Collins
  licence: CC BY 4.0
- corpus: en-essay
  repository: pluralitybook/plurality
  commit: 86158859464a
  files: contents/english/\d.*md
  reader: markdown
  words: 100000
  credit: E. Glen Weyl, Audrey Tang and the Plurality community
  licence: CC0
- corpus: zh-essay
  repository: pluralitybook/plurality
  commit: 86158859464a
  files: contents/traditional-mandarin/\d.*md
  reader: markdown
  words: 100000
  credit: E. Glen Weyl, Audrey Tang and the Plurality community
  licence: CC0
- corpus: en-essay
  repository: Princeton-CDH/startwords
  commit: 979c7f592825
  files: content/issues/.*index.md
  reader: markdown
  words: 80000
  credit: Startwords (Princeton) and its authors
  licence: CC BY 4.0
- corpus: en-essay
  repository: archipelagosjournal/sxa
  commit: 4b21d33ea873
  files: _issue.*md
  reader: markdown
  words: 120000
  credit: archipelagos and its authors
  licence: CC BY 4.0
- corpus: en-essay
  repository: raphlinus/raphlinus.github.io
  commit: d63210f679fd
  files: _posts/.*
  reader: markdown
  words: 80000
  credit: Raph Levien
  licence: CC BY 4.0
- corpus: en-essay
  repository: kragen/derctuo
  commit: ff2238ec527e
  files: markdown/.*md
  reader: markdown
  words: 80000
  credit: Kragen Javier Sitaker
  licence: CC0
- corpus: en-essay
  repository: hintjens/confessions
  commit: f2685f286500
  files: ch.*txt
  reader: markdown
  words: 50000
  credit: Pieter Hintjens
  licence: CC BY-SA 4.0
- corpus: en-essay
  repository: golang/website
  commit: b02076ae6df0
  files: _content/blog/.*md
  reader: markdown
  words: 150000
  credit: The Go Authors
  licence: CC BY 4.0
- corpus: en-essay
  repository: rust-lang/blog.rust-lang.org
  commit: 0243724c2e50
  files: content/.*md
  reader: markdown
  words: 150000
  credit: The Rust Project
  licence: MIT or Apache 2.0
- corpus: en-news
  repository: privacyguides/privacyguides.org
  commit: 45d7263305dc
  files: blog/posts/.*md
  reader: markdown
  words: 100000
  credit: Privacy Guides and its authors
  licence: CC BY-SA 4.0
- corpus: en-essay
  repository: cds-snc/digital-canada-ca
  commit: 20c68d81434e
  files: content/en/blog/.*md
  reader: markdown
  words: 120000
  credit: Canadian Digital Service
  licence: MIT
- corpus: fr-blog
  repository: cds-snc/digital-canada-ca
  commit: 20c68d81434e
  files: content/fr/blog/.*md
  reader: markdown
  words: 100000
  credit: Canadian Digital Service
  licence: MIT
- corpus: en-press
  repository: GSA/digitalgov.gov
  commit: 4979583206d9
  files: content/news/.*md
  reader: markdown
  words: 150000
  credit: Digital.gov (US General Services Administration)
  licence: Public domain
- corpus: en-guide
  repository: GSA/plainlanguage.gov
  commit: 43230773bd7c
  files: _pages/(guidelines|about|law)/.*md
  reader: markdown
  words: 50000
  credit: PlainLanguage.gov
  licence: Public domain
- corpus: en-guide
  repository: alphagov/government-service-design-manual
  commit: 4efa105e0dde
  files: service-manual/.*md
  reader: markdown
  words: 80000
  credit: UK Government Digital Service
  licence: Open Government Licence
- corpus: en-guide
  repository: clef/handbook
  commit: a9a576eb7362
  files: .*md
  reader: markdown
  words: 30000
  credit: Clef
  licence: CC0
- corpus: en-guide
  repository: enspiral/handbook
  commit: c83b515cd473
  files: src/.*md
  reader: markdown
  words: 30000
  credit: Enspiral
  licence: CC BY-SA 4.0
- corpus: en-guide
  repository: loomio/loomio-coop-handbook
  commit: 09f74f2b75fb
  files: src/.*md
  reader: markdown
  words: 30000
  credit: Loomio Cooperative
  licence: CC BY-SA 4.0
- corpus: en-guide
  repository: Peeragogy/Peeragogy.github.io
  commit: 3ba572c553b1
  files: _site/[^/]*html
  reader: html
  words: 70000
  credit: The Peeragogy Handbook's authors
  licence: CC0
- corpus: en-guide
  repository: mozilla/open-leadership-training-series
  commit: c056e8abca7d
  files: _articles/.*md
  reader: markdown
  words: 30000
  credit: Mozilla Foundation
  licence: CC BY 4.0
- corpus: en-guide
  repository: Open-Science-Training-Handbook/Open-Science-Training-Handbook_EN
  commit: 21d421bb5ceb
  files: 0[1-5].*md
  reader: markdown
  words: 30000
  credit: The authors and translators of the Open Science Training Handbook
  licence: CC0
- corpus: es-guide
  repository: Open-Science-Training-Handbook/Open-Science-Training-Handbook_ES
  commit: 90704b31b3e3
  files: 0[1-5].*md
  reader: markdown
  words: 30000
  credit: The authors and translators of the Open Science Training Handbook
  licence: CC0
- corpus: it-guide
  repository: Open-Science-Training-Handbook/Open-Science-Training-Handbook_IT
  commit: 75ae23444428
  files: 0[1-5].*md
  reader: markdown
  words: 30000
  credit: The authors and translators of the Open Science Training Handbook
  licence: CC0
- corpus: pt-guide
  repository: Open-Science-Training-Handbook/Open-Science-Training-Handbook_PT
  commit: 5ff1c6feb1f5
  files: 0[1-5].*md
  reader: markdown
  words: 30000
  credit: The authors and translators of the Open Science Training Handbook
  licence: CC0
- corpus: pt-guide
  repository: tamielbr/CadernoREA
  commit: 6052f35bce1a
  files: content/.*md
  reader: markdown
  words: 30000
  credit: Educação Aberta
  licence: CC BY 4.0
- corpus: fr-guide
  repository: etalab/guides.etalab.gouv.fr
  commit: 57b72b126b0e
  files: .*/.*md
  reader: markdown
  words: 40000
  credit: Etalab
  licence: Licence Ouverte 2.0
- corpus: fr-essay
  repository: Piece-of-a-larger-me/a_piece_of_a_larger_me
  commit: 2e73df419947
  files: '[a-z].*md'
  reader: markdown
  words: 110000
  credit: A piece of a larger me
  licence: CC BY 3.0 FR
- corpus: it-blog
  repository: octospacc/sitoctt
  commit: 47c46d2d5ef7
  files: content/it/.*md
  reader: markdown
  words: 100000
  credit: OctoSpacc
  licence: CC BY-SA 4.0
- corpus: cs-blog
  repository: cesko-digital/blog
  commit: 71b1c0342b83
  files: content/posts/.*md
  reader: markdown
  words: 120000
  credit: Česko.Digital
  licence: MIT
- corpus: nb-blog
  repository: holderdeord/hdo-blog
  commit: 2bcffc364f1f
  files: pages/20.*md
  reader: markdown
  words: 40000
  credit: Holder de ord
  licence: MIT
- corpus: en-news
  repository: parrt/msds501
  commit: aeb5da3944d0
  files: data/slate/.*txt
  reader: slate
  words: 1500000
  credit: Slate, by way of the Open American National Corpus
  licence: Offered for any use*
- corpus: en-wiki
  repository: JohanMadsen/02807_Project
  commit: acb54d6bfce2
  files: Data/Dataset1/A[AB]/wiki_.*
  reader: wiki
  words: 1500000
  credit: Wikipedia's contributors
  licence: CC BY-SA 3.0*
- corpus: de-wiki
  repository: jeevanv123/german
  commit: e75ac4e6df90
  files: wiki_.*
  reader: wiki
  words: 2000000
  credit: Wikipedia's contributors
  licence: CC BY-SA 3.0*
- corpus: en-parliament
  repository: ufal/europarlmin
  commit: 7e8a0ddf2cb4
  files: '[^/]*/[^/]*/ep-[^/]*txt'
  reader: europarl
  words: 1500000
  credit: European Parliament
  licence: © European Union, reuse with credit*
- corpus: es-wiki
  repository: RalleGr/msc-code-switching
  commit: 6a85c6d6b943
  files: datasets/monolingual-es/AB/wiki_.*
  reader: wiki
  words: 500000
  credit: Wikipedia's contributors
  licence: CC BY-SA 3.0*
- corpus: ko-wiki
  repository: 97danielj/WordEmbedding
  commit: 2e427337521c
  files: text/AB/wiki_.*
  reader: wiki
  words: 500000
  credit: Wikipedia's contributors
  licence: CC BY-SA 3.0*
- corpus: en-fiction
  repository: COST-ELTeC/ELTeC-eng
  commit: 3db3b6738a83
  files: level1/.*xml
  reader: novel
  words: 500000
  credit: ELTeC, COST Action CA16204
  licence: Public domain, markup CC BY 4.0
  select: //body
- corpus: de-fiction
  repository: COST-ELTeC/ELTeC-deu
  commit: d1eed488bd57
  files: level1/.*xml
  reader: novel
  words: 500000
  credit: ELTeC, COST Action CA16204
  licence: Public domain, markup CC BY 4.0
  select: //body
- corpus: ja-wiki
  repository: ymotongpoo/gocon-2019-spring
  commit: c4f80f6797c2
  files: data/wiki_.*
  reader: wiki
  words: 200000
  credit: Wikipedia's contributors
  licence: CC BY-SA 3.0*
- corpus: sv-press
  repository: civictechsweden/g0vse
  commit: b9e34cec61a3
  files: pressmeddelanden/.*md
  reader: markdown
  words: 80000
  credit: Government Offices of Sweden
  licence: Official texts*
- corpus: en-story
  repository: standardebooks/tom-godwin_the-survivors
  commit: 31530dc4edbf
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes).*xhtml
  reader: xml
  words: 70000
  credit: Tom Godwin; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-fiction
  repository: standardebooks/j-b-priestley_the-good-companions
  commit: a6f6fa6969ca
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes).*xhtml
  reader: xml
  words: 70000
  credit: J. B. Priestley; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-fiction
  repository: standardebooks/p-g-wodehouse_love-among-the-chickens
  commit: 225f938a7eea
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes).*xhtml
  reader: xml
  words: 70000
  credit: P. G. Wodehouse; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: de-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/de/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: el-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/el/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: es-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/es/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: it-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/it/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: ja-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/ja/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: ko-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/ko/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: nl-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/nl_BE/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: pt-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/pt_BR/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: ru-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/ru/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: zh-guide
  repository: okfn/opendatahandbook
  commit: 5523489da2ba
  files: guide/zh_CN/.*md
  reader: markdown
  words: 20000
  credit: Open Knowledge Foundation and translators
  licence: CC BY 4.0*
- corpus: en-essay
  repository: standardebooks/thorstein-veblen_the-theory-of-the-leisure-class
  commit: 0a0fe2d243e9
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Thorstein Veblen; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: standardebooks/bertrand-russell_the-problems-of-philosophy
  commit: 6d2f24b18a42
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Bertrand Russell; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: standardebooks/jane-addams_democracy-and-social-ethics
  commit: 48f3bec11426
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Jane Addams; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: standardebooks/john-maynard-keynes_the-economic-consequences-of-the-peace
  commit: 295ec2bb3a8b
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: John Maynard Keynes; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: standardebooks/w-e-b-du-bois_the-souls-of-black-folk
  commit: 8013f76e7d27
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: W E B Du Bois; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-biography
  repository: standardebooks/booker-t-washington_up-from-slavery
  commit: 07585f67b8e2
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Booker T Washington; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-biography
  repository: standardebooks/helen-keller_the-story-of-my-life
  commit: 8bc78df2ae62
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Helen Keller; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: standardebooks/william-james_pragmatism
  commit: 1a5014de65a4
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: William James; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-biography
  repository: standardebooks/joshua-slocum_sailing-alone-around-the-world
  commit: 3e620f2aab63
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Joshua Slocum; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: standardebooks/jacob-riis_how-the-other-half-lives
  commit: abb018be1f5b
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Jacob Riis; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-speech
  repository: standardebooks/archibald-alexander_a-day-at-a-time
  commit: 049494facc96
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Archibald Alexander; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-biography
  repository: standardebooks/ernest-shackleton_south
  commit: 49eddc5666b7
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Ernest Shackleton; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-biography
  repository: standardebooks/lytton-strachey_eminent-victorians
  commit: a08fee85e21c
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Lytton Strachey; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: standardebooks/r-h-tawney_the-acquisitive-society
  commit: ab83ce3dd54e
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: R H Tawney; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: standardebooks/john-dewey_democracy-and-education
  commit: b3d7fcc3f68c
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: John Dewey; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-biography
  repository: standardebooks/calvin-coolidge_the-autobiography-of-calvin-coolidge
  commit: ad20f15fcf1c
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Calvin Coolidge; Standard Ebooks
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: homestar92/barry-goldwater_the-conscience-of-a-conservative
  commit: eb265a4788dc
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Barry Goldwater
  licence: Public domain in the US
  select: //body
- corpus: en-speech
  repository: cornetth/robert-g-ingersoll_the-works-of-robert-g-ingersoll-vol-1
  commit: d7b9f9ec45b0
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Robert G Ingersoll
  licence: Public domain in the US
  select: //body
- corpus: en-essay
  repository: bwhittakerb/truth-and-reconciliation-commission-of-canada_honouring-the-truth-reconciling-for-the-future
  commit: 2129550702f3
  files: src/epub/text/(?!colophon|imprint|uncopyright|endnotes|loi|appendi|biblio).*xhtml
  reader: xml
  words: 70000
  credit: Truth and Reconciliation Commission of Canada
  licence: Public domain in Canada
  select: //body
