jasir-title = Íjászles (Jaszir)
jasir-summary = Juttasd íjászaidat az ellenfél táborába, és kerüld a lővonalakat!
jasir-strict-title = Szigorú íjászles
jasir-strict-summary = Az íjászok csak előre léphetnek, így előbb-utóbb áldozni kell.
jasir-option-steps = Lépések
jasir-value-steps = { $value ->
   *[any] Bármerre
    [no-back] Hátra nem
    [forward] Csak előre
}
jasir-option-first = A kezdő tábora
jasir-value-first = { $value ->
   *[south] Dél
    [north] Észak
}
jasir-side-1 = Arany
jasir-side-2 = Indigó
figure-jasir-privileged = { $side }, kiváltságos
figure-jasir-arrived = { $side }, célba ért
jasir-label-return = Visszatér egy társ: { $home }
jasir-label-no-return = Nem tér vissza senki
jasir-illegal-arrived = a célba ért íjász többé nem léphet
jasir-illegal-return = sebesült íjász csak akkor térhet vissza, ha egy kiváltságos társa célba ér, és csak a saját tábora szabad mezőjére
jasir-illegal-direction = ezekkel a szabályokkal ebbe az irányba nem szabad lépni
