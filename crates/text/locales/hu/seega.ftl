seega-title = Fellahok csatája (Szidzsa)
seega-summary = Rakjátok tele a táblát, aztán a középső mezőnél indul a csata.
seega-classic-title = Szidzsa, mai szabályokkal
seega-classic-summary = A ma elterjedt játék: nincs átlós lépés, és csak az ütő bábu folytathatja.
seega-value-size = { $value } × { $value }
seega-option-place = Egyszerre lerakott bábuk
seega-option-order = Elsőként lép
seega-value-order = { $value ->
   *[egypt] Kék (egyiptomi sorrend)
    [sudan] Sárga (szudáni sorrend)
}
seega-option-steps = Lépések
seega-value-steps = { $value ->
   *[any] Átlósan is
    [orthogonal] Átlósan nem
}
seega-option-captures = Ütés
seega-value-captures = { $value ->
   *[orthogonal] Átlósan nem
    [any] Átlósan is
}
seega-option-chain = Az ütést folytathatja
seega-value-chain = { $value ->
   *[any] Bármelyik bábu
    [same] Ugyanaz a bábu
}
seega-side-1 = Sárga
seega-side-2 = Kék
seega-note-place = Most { $count } bábut kell lerakni. A középső mező üresen marad.
seega-note-chain = Van még ütés: folytathatod, vagy befejezheted.
seega-note-free = Az ellenfél nem tudott lépni, ezért most utat kell nyitni neki.
seega-illegal-centre = lerakáskor a középső mezőt üresen kell hagyni
seega-illegal-chain = csak szabályos ütéssel lehet folytatni; a befejezés: stop
seega-illegal-free = utat kell nyitni a beszorult ellenfélnek
seega-illegal-step = a bábu szomszédos mezőre léphet
seega-illegal-orthogonal = a bábu vízszintesen vagy függőlegesen léphet a szomszédos mezőre
seega-dial = Még lerakandó bábuk
