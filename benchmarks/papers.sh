#!/usr/bin/env bash
# Runs the studies behind papers.md, and writes their JSON to results/papers/.
#
#   benchmarks/papers.sh CORPORA [PART...]
#
# PART is whole, or one of those that run on samples: en, de, el, biography. By default all run.
set -euo pipefail

corpora=${1:?Name the folder that holds en-fiction, de-biography and the other corpora.}
results=$(dirname "$0")/results/papers
shift

study() {
    local file=$1
    shift
    mkdir -p "$(dirname "$results/$file")"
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

whole() {
    for lang in en de el; do
        choose $lang
        study whole/feature-sets-$lang feature-sets "${three[@]}" $parsed
        study whole/single-features-$lang single-features "${three[@]}" $parsed \
            --features non-syntactic
        study whole/baselines-$lang baselines "${three[@]}"
    done
    # These read no syntax, and so are spared the parsing.
    for lang in en el; do
        choose $lang
        study whole/gold-distance-$lang feature-sets "${three[@]}" --gold-distance
        study whole/punctuation-$lang punctuation "$corpora/$lang-parliament"
        study whole/cue-words-$lang cue-words "${three[@]}"
        study whole/cross-domain-$lang cross-domain "${three[@]}"
    done
    study whole/timbl-filippova-biography timbl "$corpora/de-biography" --annotator=de_core_news_sm
    study whole/timbl-sporleder-el timbl "$corpora/el-news" --features non-syntactic
}

sampled() {
    study "samples/$1" "${@:2}" $parsed --sample 80000
}

sporleder() {
    choose "$1"
    sampled "learning-curve-$1" learning-curve "${three[@]}"
    sampled "punctuation-$1" punctuation "$corpora/$1-parliament"
    if [[ $parsed ]]; then
        sampled "syntactic-features-$1" single-features "${three[@]}" --features syntactic
        sampled "feature-sets-$1" feature-sets "${three[@]}"
    fi
    if [[ $1 == en ]]; then
        sampled cue-tags-en cue-words "${three[@]}" --features syntax.v1:sign
    fi
}

biography() {
    study "samples/$1-biography" "${@:2}" "$corpora/de-biography" --annotator=de_core_news_sm \
        --count-first --sample 200000
}

filippova() {
    biography learners learners
    biography baselines baselines
    biography forward forward-selection
    biography backward backward-selection
    biography backward-any-gain backward-selection --significance 1
    biography timbl timbl
}

for part in ${*:-whole en de el biography}; do
    case $part in
        whole) whole ;;
        biography) filippova ;;
        *) sporleder "$part" ;;
    esac
done
