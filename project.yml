title: spacy-parabreak
description: >-
  Train, score and package a paragraph model. It needs the `train` extra. With no variables set it
  runs offline on the sample in assets/. Variables follow the project folder, as in
  `spacy project run all . --vars.lang de`. docs/training.md has recipes.

vars:
  lang: en
  domain: sample
  # A folder of documents, a folder with train, dev and test, or a folder of such folders named
  # <lang>-<domain>, of which the domain `all` takes every one in the language.
  corpus: assets
  # The name of a file in configs/.
  config: default
  # An installed pipeline whose tags, parse and entities the model may read.
  annotator: null
  # `fast` fine-tunes the bundled model.
  weights: null
  # A folder of .yml tables for a language that the package has none for.
  tables: null
  version: "1.0.0"
  # What evaluate and package take: `fast`, from train, or `accurate`, from train-accurate.
  model: fast
  # What train-accurate starts from: `accurate`, or a ModernBERT encoder's name or folder.
  encoder: accurate
  passes: 1.5
  # What rebuild makes: the name of a file in configs/recipes/.
  recipe: fast-en

assets:
  - dest: assets/en-fiction
    description: 100 English novels from ELTeC (COST Action CA16204). Markup CC BY 4.0.
    git:
      repo: https://github.com/COST-ELTeC/ELTeC-eng
      branch: master
      path: level1
  - dest: assets/de-fiction
    description: 100 German novels from ELTeC (COST Action CA16204). Markup CC BY 4.0.
    git:
      repo: https://github.com/COST-ELTeC/ELTeC-deu
      branch: master
      path: level1

workflows:
  all: [convert, train, evaluate, package]

commands:
  - name: convert
    help: Turn the documents into train, dev and test splits, or take ready ones.
    script:
      - &convert >-
        python -m spacy_parabreak.training.project convert "${vars.corpus}"
        "training/${vars.lang}-${vars.domain}-${vars.config}"
        --lang ${vars.lang} --domain "${vars.domain}"
    deps: ["${vars.corpus}"]
    outputs: [&corpus "training/${vars.lang}-${vars.domain}-${vars.config}/corpus"]

  - name: train
    help: Train a model of paragraphs, and of chapters if there are headings.
    script:
      - *convert
      - >-
        python -m spacy train "configs/${vars.config}.cfg"
        --output "training/${vars.lang}-${vars.domain}-${vars.config}"
        --paths.corpus "training/${vars.lang}-${vars.domain}-${vars.config}/corpus"
        --paths.language "${vars.tables}"
        --nlp.lang ${vars.lang} --vars.domain "${vars.domain}"
        --vars.annotator "${vars.annotator}" --vars.weights ${vars.weights}
      - >-
        python -m spacy_parabreak.training.project chapters
        "training/${vars.lang}-${vars.domain}-${vars.config}"
    deps: ["${vars.corpus}", "configs/${vars.config}.cfg"]
    outputs: [*corpus, &model "training/${vars.lang}-${vars.domain}-${vars.config}/model-best"]
    # The runner would not notice a change to the tables or to SPACY_CONFIG_OVERRIDES.
    no_skip: true

  - name: train-accurate
    help: Add a fine-tuned transformer to the model from train. Needs the train-accurate extra.
    script:
      - >-
        python -m spacy_parabreak.training.project train-accurate
        "training/${vars.lang}-${vars.domain}-${vars.config}"
        --encoder "${vars.encoder}" --passes ${vars.passes}
    deps: [*corpus, *model]
    outputs: ["training/${vars.lang}-${vars.domain}-${vars.config}/model-accurate"]

  - name: evaluate
    help: Score the model on test, beside the bundled one with a threshold tuned on dev.
    script:
      - >-
        python -m spacy_parabreak.training.project evaluate
        "training/${vars.lang}-${vars.domain}-${vars.config}"
        "metrics/${vars.lang}-${vars.domain}-${vars.config}.json" --model ${vars.model}
    deps: [&run "training/${vars.lang}-${vars.domain}-${vars.config}"]
    outputs: [metrics]
    # Its verdict is what the user asks for.
    no_skip: true

  - name: package
    help: Build the wheel <lang>_parabreak_<domain> in packages/.
    script:
      - >-
        python -m spacy_parabreak.training.project package
        "training/${vars.lang}-${vars.domain}-${vars.config}" packages
        --domain "${vars.domain}" --version ${vars.version} --model ${vars.model}
    deps: [*run]
    outputs: [packages]

  - name: rebuild
    help: Rebuild one bundled model from its recipe.
    script:
      - python -m spacy_parabreak.training.rebuild ${vars.recipe} "${vars.corpus}"
    <<: &rebuilding
      deps: ["${vars.corpus}", configs]
      outputs: [spacy_parabreak/models/weights]
      # The runner would not notice a change to the code.
      no_skip: true

  - name: weights
    help: Rebuild all the fast models. Set corpus to the corpora with their extra text.
    script:
      - python -m spacy_parabreak.training.rebuild fast-en "${vars.corpus}"
      - python -m spacy_parabreak.training.rebuild fast-de "${vars.corpus}"
      - python -m spacy_parabreak.training.rebuild fast-xx "${vars.corpus}"
      - python -m spacy_parabreak.training.rebuild fast-multilingual "${vars.corpus}"
    <<: *rebuilding

  - name: accurate-weights
    help: Rebuild the encoders, from the folder of all corpora.
    script:
      - python -m spacy_parabreak.training.rebuild best "${vars.corpus}"
      - python -m spacy_parabreak.training.rebuild accurate "${vars.corpus}"
    <<: *rebuilding

  - name: blends
    help: Fit the encoders' shares and thresholds again, after a change to any of the weights.
    script:
      - python -m spacy_parabreak.training.rebuild accurate-blend "${vars.corpus}"
      - python -m spacy_parabreak.training.rebuild best-blend "${vars.corpus}"
    <<: *rebuilding

  - name: word-weights
    help: Rebuild the bundled models for text without punctuation, from that folder too.
    script:
      - python -m spacy_parabreak.training.rebuild words-en "${vars.corpus}"
      - python -m spacy_parabreak.training.rebuild words-de "${vars.corpus}"
      - python -m spacy_parabreak.training.rebuild words-el "${vars.corpus}"
      - python -m spacy_parabreak.training.rebuild words-multilingual "${vars.corpus}"
    <<: *rebuilding
