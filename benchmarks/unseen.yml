# The sources of the unseen collection, which unseen.py builds. No model may train on these sites
# or authors. The texts serve only to measure: do not republish them.
#
# `paths` matches a file's whole path, `requires` must be found in the file, and each of `remove`
# is deleted from it. All are regular expressions. `file_words` is the most that one file gives.

- kind: essay
  language: en
  repository: joshleitzel/rawthought
  commit: b01e000f42abbac7b616bc8f8bd56522d1f4c46a
  paths: 'posts/.*\.md'
  remove:
    - '(?s)\A.*?\* \* \* \* \*'
    - '(?m)^You should follow me on twitter.*'
  publisher: Aaron Swartz, Raw Thought
  licence: None stated

- kind: talk
  language: en
  repository: matthiasn/talk-transcripts
  commit: 773d2992d72d5b7e8c5d06264c498b7a3c8f604e
  paths: '(?!Hickey_Rich/(?!SimpleMadeEasy\.))\w+/(?!README)\w+\.md'
  remove:
    - ' ?\[[^\[\]`]*\](?!\()'
    - '(?m)^[*_]*(Moderator|Alan Kay)[*_]*:[*_]* '
  publisher: Speakers at programming conferences, and volunteer transcribers
  licence: None stated

- kind: interview
  language: en
  repository: waferbaby/usesthis
  commit: 30214655828059edb2603b31a81d66e3148b2875
  paths: 'posts/.*\.markdown'
  remove:
    - '\[(?=[^\[\]]+\]\[)|\]\[[^\[\]]*\]'
  publisher: Uses This (Daniel Bogan) and its guests
  licence: CC BY-SA 4.0

- kind: news
  language: en
  repository: FelixOnline/v2
  commit: 9aceeffa685feb30c148b2288376bbe32f2bb88b
  paths: 'content/articles/201[5-9].*\.md'
  requires: '(?s)\A(?!(.*?\n[*_]*[A-Z]\w+[*_]*:){3}).*categories:\s+- news\n'
  publisher: Felix, the student newspaper of Imperial College London
  licence: None stated

- kind: fiction
  language: en
  repository: shakna-israel/NecromancersApprentice
  commit: a41219ca96583045d2fbf8d646f155f7f8295bd5
  paths: 'docs/\d+-Chapter.*\.md'
  publisher: Shakna Israel, Necromancer's Apprentice
  licence: CC BY-SA 4.0

- kind: manual
  language: en
  repository: darktable-org/dtdocs
  commit: ab0aefdda645477fd0cb09aab70ca1de4638b216
  paths: 'content/.*\.md'
  publisher: The darktable project, user manual
  licence: GPL 3.0

- kind: explainer
  language: en
  repository: finmoorhouse/podcast
  commit: fedfbbad9ef15b02b54ae1153819c41e3c8afea3
  paths: 'src/episodes/\d.*\.mdx'
  publisher: Fin Moorhouse and Luca Righetti, articles for Hear This Idea
  licence: None stated

- kind: terms
  language: en
  repository: Automattic/legalmattic
  commit: 2f412dc4995bbec73504d077a04198a94ddd3c90
  paths: '(Terms of Service/.*|Privacy.*|Cookie.*|Legal.*|DMCA/Site Pages/.*)\.md'
  file_words: 10000
  publisher: Automattic, terms and policies
  licence: CC BY-SA 4.0

- kind: commentary
  language: de
  repository: eklausme/saaze-wendt
  commit: 76aa994fa961b64f40f4f478002f81834316e003
  paths: 'content/mag/20(1\d|2[0-2])/.*\.md'
  remove:
    - '(?m)^.*Dieser (Text|Beitrag) ersch.*'
  publisher: Publico (Alexander Wendt and guests)
  licence: None stated

- kind: journalism
  language: es
  repository: mipumh/blog
  commit: 00bb553855f31fe476f44223306c1fe7c18ca87a
  paths: '_posts/20(1\d|2[0-2]).*\.md'
  requires: '(?s)\A(?!.*\n\W*[PR]\W*[.:])'
  publisher: Universidad Miguel Hernández, blog on innovation in journalism
  licence: None stated

- kind: fiction
  language: fr
  repository: crowdagger/textes
  commit: 345ef40e8895ef5ecf9ed4510bfcc69a2e3bc50d
  paths: '(nouvelles|blanc-noir)/(?!.*(ChangeLog|README|about|avertissement)).*\.md'
  publisher: Lizzie Crowdagger, stories and a novel
  licence: CC BY-SA 4.0

- kind: magazine
  language: it
  repository: SegreteriaFL/ombreeluci-astro
  commit: f849883168078262facf728af0ab388d359536a3
  paths: 'src/content/blog/OEL-\d+/.*\.md'
  requires: '\nlang: it\n'
  remove:  # The first paragraph, whose initial is often joined to the next word.
    - '\A\s*.*'
  publisher: Ombre e Luci
  licence: CC BY-NC-SA 4.0

- kind: blog
  language: ru
  repository: nalgeon/antonz.ru
  commit: 932251b79ff03e38c011c9bca8f84f34ea4769b3
  paths: 'content/posts/.*\.md'
  remove:
    - '(?s)\A\+\+\+.*?\n\+\+\+\n'
  publisher: Anton Zhiyanov
  licence: None stated

- kind: explainer
  language: cs
  repository: faktaoklimatu/web-cz
  commit: 6c636b0365b9cbf372044cd45bc5591bb8ac1fad
  paths: 'collections/_explainers/.*\.md'
  remove:
    - '(?s)\{% include figure.*?%\}'
  publisher: Fakta o klimatu
  licence: CC BY 4.0

- kind: essay
  language: zh
  repository: ruanyf/survivor
  commit: be95f641b4c43104e3ede96d7ca84f4fde1e7c9a
  paths: 'docs/\w[\w-]*/.*\.md'
  remove:
    - '(?m)^(\d+|[一二三四五六七八九十]+)、$'
  publisher: Ruan Yifeng, Survivors of the Future World
  licence: CC BY-NC-ND 3.0

- kind: blog
  language: ja
  repository: r7kamura/r7kamura.com
  commit: 2cb80dcf4a0aae467f5dd532915b7e01ccea0872
  paths: 'articles/202[0-2].*\.md'
  publisher: r7kamura
  licence: None stated

- kind: blog
  language: fi
  repository: MarkoKaartinen/blogi
  commit: 3fce0353cf5207e85a2a573b43f512d645c857bc
  paths: 'storage/content/articles/20(0\d|1\d|2[0-2])/.*\.md'
  requires: '(?s)\A(?!.* the .* the )'
  publisher: Marko Kaartinen
  licence: None stated

- kind: blog
  language: tr
  repository: raicem/ciftehavuz
  commit: f658b30fcf5e398bcdc5e99b3a76a748992d1365
  paths: '_posts/.*'
  requires: ' bir '
  publisher: Cem Ünalan, Çifte Havuz
  licence: None stated
