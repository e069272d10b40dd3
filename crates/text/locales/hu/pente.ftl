## Presets

pente-title = Pente
pente-summary = Ötös vonallal vagy öt leütött párossal lehet nyerni.
pente-tournament-title = Pente versenyszabállyal
pente-tournament-summary = Esélykiegyenlítő kezdés: sötét második bábuja nem kerülhet a középpont közelébe.
pente-mtte-title = Bajnoki Pente
pente-mtte-summary = Az MTTE országos versenyeinek szabályai, beleütési és választási szabállyal.
pente-mtte-2005-title = Bajnoki Pente, 2005
pente-mtte-2005-summary = Az országos versenyszabályok, kisorsolt négybábus kezdőállással és színválasztással.
keryo-title = Keryo Pente
keryo-summary = Párosok helyett hármasokat lehet ütni, és 15 bábu nyer.
pente-hex-title = Pente hatszögtáblán
pente-hex-summary = Hatszögelrendezésű táblán, ahol a vonalak három irányba futnak.
pente-party-title = Többszemélyes Pente
pente-party-summary = 3–9 játékos, mindenki mindenki ellen.
g-pente-title = G-Pente
g-pente-summary = Gary Barnes nyitása sötét legerősebb második lépéseit is tiltja.
d-pente-title = D-Pente
d-pente-summary = Don Banks nyitása: az egyik játékos felállítja, a másik színt választ.
keryo-org-title = Keryo a pente.org szerint
keryo-org-summary = Párost és hármast is lehet ütni, és 15 bábu nyer.
boat-pente-title = Boat Pente
boat-pente-summary = Az ötös csak akkor nyer, ha nem ütnek bele.
d-pente-org-title = D-Pente a pente.org szerint
d-pente-org-summary = Az egyik játékos lerak négy bábut, a másik színt választ.
dk-pente-title = DK-Pente
dk-pente-summary = Négy bábu után színválasztás; párost és hármast is lehet ütni.
swap2-pente-title = Swap2 Pente
swap2-pente-summary = Három bábu után színt választasz, vagy leraksz még kettőt, és az ellenfél választ.

## Options

pente-option-size = Méret
pente-value-size = { $value } × { $value }
pente-option-board = Tábla
pente-value-board = { $value ->
   *[square] Négyzetes
    [hex] Hatszögelrendezésű
}
pente-option-players = Játékosok
pente-option-row = Nyerő vonal
pente-value-row = { $value } bábu
pente-option-captures = Ütés
pente-value-captures = { $value ->
   *[pairs] Párosok
    [triples] Hármasok
    [both] Párosok és hármasok
}
pente-option-opening = Nyitás
pente-value-opening = { $value ->
   *[centre] Első bábu középre
    [free] Szabad
    [tournament] Versenyszabály
    [g] G-Pente
    [d] D-Pente
    [d-org] D-Pente a pente.org szerint
    [swap2] Swap2
    [drawn] Négy kisorsolt bábu
}
pente-option-stones = A kezdőállás bábui
pente-option-breakable = Beleütési szabály
pente-value-breakable = { $value ->
   *[no] Nincs
    [yes] Van
    [boat] Van, a Boat Pente szerint
}
pente-option-choice = Választási szabály
pente-option-strict = Csak egyszínű bábuk üthetők
pente-option-duty = Lépéskényszer

pente-advice-beginners = Kezdőknek érdemes négyes nyerő vonalban megállapodniuk.
pente-advice-crowd = Ennyi játékosnál ritkán jön össze az ötös, ezért a négyes nyerő vonal ajánlott.
pente-advice-stones = Ha üresen hagyod, a program kiegyenlített kezdőállást sorsol.

pente-needs-duel = { $option } csak két játékossal választható
pente-needs-party = { $option } csak legalább három játékossal választható
pente-needs-pairs = { $option } csak captures=pairs mellett választható
pente-needs-drawn = { $option } csak opening=drawn mellett választható
pente-stones-count = a kezdőállás négy rácspont, köztük + jellel, például K10+L11+N10+M12
pente-stones-illegal = a kezdőállásnak meg kell felelnie a versenyszabálynak, de { $stone } nem jó: { $rule }

## In play

pente-side-1 = Sötét
pente-side-2 = Világos
pente-side-3 = Piros
pente-side-4 = Kék
pente-side-5 = Zöld
pente-side-6 = Sárga
pente-side-7 = Lila
pente-side-8 = Narancs
pente-side-9 = Türkiz
pente-pairs = { $count }/{ $goal } páros
pente-stones = { $count }/{ $goal } bábu
pente-opening-stone = { $side } bábu következik a kezdőállásban
pente-choose-colour = Színválasztás
pente-take-side-1 = Sötéttel játszom
pente-take-side-2 = Világossal játszom
pente-note-centre = Az első bábu a tábla közepére kerül.
pente-note-distant = Ez a bábu legalább 3 lépésre legyen a középponttól.
pente-note-off-line = Ez a bábu legalább 3 lépésre legyen a középponttól, a középpont vonalain pedig legalább 5-re.
pente-note-balance = { $stones ->
    [one] E bábu után
   *[other] Még { $stones } bábu, azután
} színválasztás következik, ezért maradjon egyenlő az állás.
pente-note-choose = { $side } lép a választás után.
pente-note-choose-or-place = Válassz színt, vagy rakj le egy világos és egy sötét bábut, és akkor az ellenfél választ.
pente-note-break = Ez a vonal nyer, hacsak a mostani lépés bele nem üt.
pente-note-duty-win = Lépéskényszer: valaki nyeréssel fenyeget, ezt védeni kell.
pente-note-duty-three = Lépéskényszer: nyitott hármas van a táblán, ezt védeni kell.
pente-choice-add = { $added } párossal növelem az ütéseimet
pente-choice-spend = { $spent } párossal csökkentem az ellenfél ütéseit
pente-choice-both = { $added } párost jóváírok, { $spent } párost levonok az ellenféltől

## Refusals

pente-illegal-unreadable = a lépés egy rácspont (például K10), vagy keep, illetve swap
pente-illegal-centre = az első bábunak a tábla közepére ({ $centre }) kell kerülnie
pente-illegal-near = a harmadik bábunak legalább 3 lépésre kell lennie a középponttól
pente-illegal-in-line = a harmadik bábu a középpont vonalain nem lehet 3 vagy 4 lépésre tőle
pente-illegal-must-choose = előbb színt kell választani (keep vagy swap)
pente-illegal-no-colour = most nincs színválasztás
pente-illegal-no-choice = az ellenfél ütéseit csak a választási szabállyal (choice=yes) lehet csökkenteni
pente-illegal-few-pairs = ez a lépés nem üt le ennyi párost
pente-illegal-low-tally = az ellenfélnek nincs ennyi leütött párosa
pente-illegal-duty-win = egy ellenfél nyeréssel fenyeget, és annak kell védenie, aki elsőként találkozik a fenyegetéssel
pente-illegal-duty-three = egy ellenfélnek nyitott hármasa van, és annak kell védenie, aki elsőként találkozik a fenyegetéssel
pente-position-fields = a tábla, a lépő fél és az ütések száma kell hozzá, szóközzel elválasztva
pente-position-tallies = { $sides } ütésszám kell hozzá, köztük - jellel, és mindegyiknek elérhetőnek kell lennie
pente-position-resigned = a lépő félnek és legalább egy másiknak játékban kell lennie
pente-position-opening = a bábuk nem felelnek meg a nyitás megadott lépésének
dial-tally = { $side } leütött { $unit ->
    [2] párosai
   *[other] bábui
}
