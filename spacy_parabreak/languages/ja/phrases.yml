# The words that shape a title. xx/phrases.yml explains the keys.
complete: true
# A lone kanji before kana that is no particle is the stem of a verb or an adjective.
token: "[一-鿿々](?![のをがはにでともやへかな])[ぁ-ゖ]+|[一-鿿々]+"
of: の への での との からの における による としての のための
and: と や
pronoun: 私 僕 彼 彼女 自分 我々 何
other: 場合 際 為 以下 以上 上記 今回 前回 今 次 他 等 的 必要 可能 実際 全 同 一 最初 最後 本当 非常 多分 結局
vague: 事 物 方 時 中 後 前 点 話 人 例 感 記事 部分 今日
shapes:
  other: "[ぁ-ゖ]"
