## What all games share

to-move = { $side } következik
wins = { $side } nyert
drawn = Döntetlen
spec-variation = { $option }: { $value }
unknown-language = nincs „{ $code }” nyelv; az en és a hu közül lehet választani

reason-five = Ötös vonal
reason-four = Négyes vonal
reason-captures = Megvan a győzelemhez szükséges ütés
reason-full-board = Betelt a tábla
reason-repetition = Háromszori állásismétlés
reason-resignation = Feladással
reason-agreement = Megegyezéssel

## Refused moves

move-refused = { $move } nem léphető: { $rule }
game-is-over = a játszma véget ért
illegal-off-board = nincs ilyen mező a táblán
illegal-occupied = ez a mező foglalt

## Refused specs and positions

spec-unknown-game = nincs „{ $name }” nevű játék; a `kavics games` felsorolja őket
spec-unknown-key = ennek a játéknak nincs „{ $key }” beállítása; ezek vannak: { $keys }
spec-unknown-value = { $key } nem lehet „{ $value }”; lehetséges értékei: { $values }
spec-no-value = hiányzik „{ $option }” értéke; a beállítás alakja: kulcs=érték
spec-repeated-key = kétszer szerepel ez a beállítás: { $key }
spec-not-drawn = a kezdőállás még nincs kisorsolva; a stones beállítással adható meg
position-refused = az állás nem használható: { $reason }
position-rows = a tábla { $rows } sorból áll, köztük / jellel
position-row = a(z) { $row }. sorban { $points } mezőnek kell lennie
position-letter = „{ $letter }” nem ennek a játéknak a bábuja
position-side = a lépő felet 1 és { $sides } közötti szám jelöli
position-field = „{ $field }” nem illik ehhez a játékhoz vagy álláshoz
position-already-won = a játszma már ez előtt az állás előtt véget ért volna
