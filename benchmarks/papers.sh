#!/usr/bin/env bash
# Runs the studies behind docs/papers.md, and writes their JSON to results/papers/.
#
#   benchmarks/papers.sh CORPORA [PART...]     PART: sporleder, filippova or model (default: all)
set -euo pipefail

corpora=${1:?Name the folder that holds en-fiction, de-biography and the other corpora.}
results=$(dirname "$0")/results/papers
shift

study() {
    local file=$1
    shift
    parabreak experiment "$@" -o "$results/$file.json" --force
}

# Sets `three` to the language's three corpora, and `parsed` to its annotator. Greek has none.
choose() {
    three=("$corpora/$1"-{fiction,news,parliament})
    case $1 in
        en) parsed=--annotator=en_core_web_sm ;;
        de) parsed=--annotator=de_core_news_sm ;;
        *) parsed= ;;
    esac
}

sporleder() {
    for lang in en de el; do
        choose $lang
        study feature-sets-$lang feature-sets "${three[@]}" $parsed
        study single-features-$lang single-features "${three[@]}" $parsed --features non-syntactic
        study baselines-$lang baselines "${three[@]}"
    done
    # These read no syntax, and so are spared the parsing.
    for lang in en el; do
        choose $lang
        study gold-distance-$lang feature-sets "${three[@]}" --gold-distance
        study punctuation-$lang punctuation "$corpora/$lang-parliament"
        study cue-words-$lang cue-words "${three[@]}"
        study cross-domain-$lang cross-domain "${three[@]}"
        study learning-curve-$lang learning-curve "${three[@]}" --steps 5
    done
}

biography() {
    study "$1-biography" "${@:2}" "$corpora/de-biography" --annotator=de_core_news_sm
}

filippova() {
    biography learners learners --count-first
    biography baselines baselines --count-first
    biography backward backward-selection --count-first
    biography forward forward-selection --count-first --steps 4
    biography forward-gaps forward-selection --steps 1
    biography timbl-filippova timbl
    study timbl-sporleder-el timbl "$corpora/el-news" --features non-syntactic
}

model() {
    for lang in en de el; do
        choose $lang
        study model-$lang model "${three[@]}" $parsed
    done
    biography model model --count-first
}

for part in ${*:-sporleder filippova model}; do
    "$part"
done
