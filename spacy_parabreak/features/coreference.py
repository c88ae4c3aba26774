"""Who and what a sentence refers to again, where a resolver has left its chains on the Doc."""

import numpy as np

from ..sentences import Sentences
from .base import Annotation, Categories, Columns, FeatureGroup
from .columns import changes
from .lexicon import Words
from .people.coreference import read_clusters
from .repetition import Chains


class Coreference(FeatureGroup):
    """The chains that cross each gap, and when the first that a sentence takes up was last seen."""

    needs = frozenset({Annotation.COREFERENCE})

    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(Words)
        cluster_at = np.zeros(len(words.flags), dtype=np.uint32)
        # Resolvers differ on whether a lone mention is a cluster, so none counts.
        clusters = (cluster for cluster in read_clusters(sentences) if len(cluster) > 1)
        for number, cluster in enumerate(clusters, 1):
            cluster_at[[mention.start for mention in cluster]] = number
        chains = Chains(words, cluster_at > 0, cluster_at)
        in_order = np.argsort(chains.first_tokens)
        rows, firsts = np.unique(chains.sentence[in_order], return_index=True)
        firsts = in_order[firsts]
        topic, back = np.zeros(len(sentences), dtype=np.int64), np.full(len(sentences), -1)
        topic[rows], back[rows] = cluster_at[chains.first_tokens[firsts]], chains.back_band[firsts]
        stays = [(topic > 0) & (topic == np.append([0] * n, topic)[: len(topic)]) for n in (1, 2)]
        is_first = np.isin(np.arange(len(chains.sentence)), firsts)
        return {
            "chain_last_seen": Categories(list(map(str, back.tolist()))),
            "chain_topic": Categories(changes(list(map(str, (stays[0] + 2 * stays[1]).tolist())))),
            **chains.numbers("chain", np.ones(len(is_first), dtype=np.float32)),
            **chains.numbers("first_chain", is_first.astype(np.float32)),
        }
