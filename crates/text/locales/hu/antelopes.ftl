antelopes-title = Antilopok és sakálok
antelopes-summary = Érd el az ellenfél kiinduló mezőjét, de ne kerülj vele egy vonalba!
antelopes-both-title = Antilopok és sakálok, két állattal
antelopes-both-summary = Mindkét állatodnak célba kell érnie.
antelopes-option-goal = Célba kell érnie
antelopes-value-goal = { $value ->
   *[one] Egy állatnak
    [both] Mindkettőnek
}
antelopes-side-1 = Antilop
antelopes-side-2 = Sakál
antelopes-illegal-in-line = a bábu nem állhat meg olyan vonalon, amelyen ellenséges bábu van
antelopes-illegal-slide = a bábu egy vonal mentén, üres mezőkön át haladhat
