titles: >-
  डॉ डा प्रो श्री पं स्व कु उदा जैसे रु सं पृ ए बी सी डी एफ जी एच जे एल एम एन पी आर एस टी वी Dr Prof
  Mr Mrs Ms vs
others: >-
  ई ई.पू आदि etc St Jr Inc Ltd Co Corp
