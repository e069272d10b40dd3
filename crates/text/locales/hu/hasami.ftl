hasami-title = Japán háború (Haszami sogi)
hasami-summary = Lépj és ugorj, és fogd ollóba az ellenfél bábuit!
hasami-five-title = Japán háború, I. változat
hasami-five-summary = Tizennyolc-tizennyolc bábu; öt egy oszlopban vagy átlóban nyer.
hasami-rook-title = Japán háború bástyalépéssel
hasami-rook-summary = A ma elterjedt játék: a bábuk akármeddig csúszhatnak, és egész sorok is ollóba foghatók.
hasami-option-goal = Cél
hasami-value-goal = { $value ->
   *[capture] Egy híján mind kiütni
    [five] Öt egy vonalban
}
hasami-option-moves = Lépések
hasami-value-moves = { $value ->
   *[jump] Lépés és ugrás
    [rook] Bástyalépés
}
hasami-option-runs = Egész sor is kiüthető
hasami-side-1 = Fekete
hasami-side-2 = Piros
hasami-illegal-jump = a bábu vízszintesen vagy függőlegesen egyet léphet, vagy egy-egy szomszédos bábut ugorhat át
hasami-illegal-rook = a bábu vízszintesen vagy függőlegesen, üres mezőkön át csúszhat
