## The way in

nav-study = Edzés
nav-learn = Leckék
study-analysis = Elemzőtábla
study-editor = Állás felállítása
study-game = Játék
study-learn = Pente-iskola
study-learn-lead = Rövid, lejátszható leckék az első ütéstől a gyakori nyitásokig.
study-puzzles = Feladványok
study-puzzles-lead = Keresd meg a leggyorsabb nyerést, képernyőn vagy papíron.
study-explorer = Nyitásböngésző
study-explorer-lead = Mit lépnek és milyen eredménnyel: a nyitáskönyvben és a te játszmáidban.
study-import = Játszmák betöltése
study-import-lead = A pente.org-ról, a BrainKingről vagy bármilyen lépéslistából.
study-saved = Mentett elemzések
study-none-saved = Még egy sincs. Az elemzés magától ide kerül, amint változatot, megjegyzést vagy címet kap.
study-delete = Törlés
study-really-delete = Végleges törlés
game-analyse = Elemzés
form-set-up = A te állásodból.
error-offline = A Kavics nem érhető el.
error-too-large = Ennyit a Kavics nem fogad egyszerre.

## Analysis

analysis-title = Adj neki címet
analysis-start = Kezdőállás
analysis-engine = Gép
analysis-threats = Fenyegetések
analysis-caption = { $side } esélyei{ $depth ->
    [0] {""}
   *[other] , mélység: { $depth }
}
analysis-saving = Mentés…
analysis-saved = Mentve
analysis-forked = Máshol módosították, ezért ez másolatként van mentve
analysis-copied = A hivatkozás a vágólapra került.
analysis-ask-delete = Törlöd ezt a lépést a megjegyzéseivel és a folytatásával együtt?
threat-win = nyerés
threat-open-four = nyitott vagy kettős négyes
threat-fork = kettős fenyegetés
threat-capture = ütés
threat-four = négyes
threat-at = { $side }, { $point }: { $kind }
tab-notes = Jegyzet
tab-explorer = Nyitások
tab-review = Értékelés
tab-share = Játék, megosztás
glyph = { $number ->
    [1] Jó lépés
    [2] Hiba
    [3] Kitűnő lépés
    [4] Durva hiba
    [5] Érdekes lépés
   *[6] Kétes lépés
}
notes-comment = Megjegyzés ehhez a lépéshez
notes-ring = Karikázás
notes-ring-help = A koppintás bekarikázza a pontot, vagy leveszi róla a karikát. Jobb kattintással ez bármikor megy.
notes-promote = Legyen főváltozat
notes-prune = Törlés innen
share-play = Játék innen
share-save = Mentés
share-link = Hivatkozás erre az állásra
share-copy = Másolás
editor-pieces = Mit tesz a táblára a koppintás
editor-erase = Levétel
editor-help = Koppints egy pontra, és odakerül a bábu; az újabb koppintás leveszi. Előnyadásos játszmához adj többet az egyik félnek, és játssz innen.
editor-mover = Ki lép?
editor-clear = Üres tábla
editor-start = Kezdőállás
editor-show = Mutasd a táblán
editor-text = Az állás szövegesen

## Explorer

explorer-source = Mely játszmákból
explorer-book = Nyitáskönyv
explorer-imported = Betöltöttek
explorer-filters = Szűrők
explorer-player = Játékos
explorer-side = Melyik oldalon
explorer-either = Bármelyiken
explorer-least = Átlagos értékszám legalább
explorer-most = Átlagos értékszám legfeljebb
explorer-since = Legkorábbi dátum
explorer-until = Legkésőbbi dátum
explorer-examples = Játszmák ezzel az állással
explorer-more = További játszmák
explorer-games = { $all ->
    [0] Ezekkel a szabályokkal még nincs játszma.
   *[other] Ez az állás { $all } játszmából { $count } alkalommal fordult elő.
}
explorer-book-chances = A két fél nyerési esélye a gép szerint.
explorer-no-book = Ez az állás nincs benne a nyitáskönyvben. A könyv a versenyszabályok és az MTTE-szabályok szerinti Pente első lépéseit tartalmazza.
explorer-shares = { $first } { $wins }%, döntetlen { $draws }%, { $second } { $losses }%
explorer-bad-filter = „{ $text }” nem olyan értékszám vagy dátum, amelyre szűrni lehet
explorer-two-players = a nyitásböngésző kétszemélyes játékokhoz való

## Review

review-start = A játszma értékelése
review-graph = { $side } nyerési esélyei
review-keep = Beírom a jegyzetbe
review-flawless = A gép nem talált hibát.
review-fault = { $move } { $reason }. Jobb: { $better }.
review-two-players = csak kétszemélyes játszmát lehet értékelni
review-too-long = legfeljebb { $most } lépéses játszmát lehet értékelni
severity-inaccuracy = Pontatlanság
severity-mistake = Hiba
severity-blunder = Durva hiba
fault-misses-win = helyett { $moves } lépésben nyerni lehetett volna
fault-allows-win = után az ellenfél { $moves } lépésben nyer
fault-loses = azonnal veszít
fault-draws = beéri a döntetlennel
fault-allows-capture = után az ellenfél üthet { $amount }
fault-misses-capture = helyett ütni lehetett volna { $amount }
fault-costs = néhány lépésen belül elveszít { $amount }
fault-allows-threat = után az ellenfél { $threat } rakhat, és átveszi a kezdeményezést
fault-misses-threat = kihagy { $threat }
fault-wastes-threat = elpazarol { $threat }
fault-threat = { $kind ->
    [attack] egy ütésfenyegetést
    [open-three] egy nyitott hármast
    [four] egy négyest
    [fork] egy kettős fenyegetést
   *[other] egy nyitott vagy kettős négyest
}
fault-leaves-point = átengedi a kulcspontot az ellenfélnek
fault-colour = a gyengébb színt választja
fault-weakens = gyengíti az állást
amount-pairs = { $count ->
    [1] egy párost
    [2] két párost
    [3] három párost
   *[other] { $count } párost
}
amount-pieces = { $count ->
    [1] egy bábut
    [2] két bábut
    [3] három bábut
   *[other] { $count } bábut
}
retry-mine = Újrapróbálom a hibáimat
retry-side = Újrapróbálás: { $side }
retry-task = Keress jobb lépést ennél:
retry-same = Ez volt a játszmában is. Próbálj mást!
retry-good = Igen, { $move } jó lépés.
retry-bad = Nem jó: { $move } { $reason }. Próbálj mást!
retry-again = Újra
retry-stop = Befejezem
retry-done = Több hiba nem volt.

## Puzzles and lessons

puzzles-lead = Mindegyik a gép önmaga elleni játszmájából való. Csak egyetlen első lépés nyer ilyen gyorsan.
puzzles-tally = Megoldva: { $solved } / { $all }
puzzles-any = Bármelyik
puzzles-moves = Hosszúság
puzzles-grade = Nehézség
puzzles-theme = Téma
puzzles-win-in = { $number } lépéses
puzzles-grade-name = { $number ->
    [1] Nagyon könnyű
    [2] Könnyű
    [3] Közepes
    [4] Nehéz
   *[5] Nagyon nehéz
}
puzzles-start = Megoldom
puzzles-sheet = Feladatlap
puzzles-task = { $side } lép, és { $moves } lépésben nyer
puzzles-text = Példa a Pente egyik magyar leírásából. Az eredeti ábra elveszett, az állást a szöveg alapján állítottuk helyre.
theme-capture = Ütéssel kezdődik
theme-quiet = Csendes első lépés
theme-forcing = Fenyegetéssorozat
theme-sacrifice = Áldozat
theme-clearance = Pont felszabadítása
theme-counter = Ellentámadás
theme-by-captures = Nyerés ütésekkel
theme-by-blockade = Beszorítás
theme-text = A leírás példája
nudge-capture = Keress ütést!
nudge-quiet = A lépés nem üt, és nem is fenyeget azonnali nyeréssel.
nudge-forcing = Keress olyan lépést, amely azonnali nyeréssel fenyeget!
nudge-win = Egyetlen lépés eldönti a játszmát.
trainer-task = A feladat
trainer-wrong = { $move } nem jó. Próbáld újra!
trainer-too-slow = { $move } nem nyer { $moves } lépésben. Próbáld újra!
trainer-right = { $move } jó. Most nyerj { $moves } lépésben!
trainer-solved = { $move } jó. Megoldottad!
trainer-next = Tovább
trainer-skip = Kihagyom
trainer-reveal = Mutasd a megoldást
trainer-analyse = Elemzés
sheet-number = { $number }. lap (összesen { $all })
sheet-previous = Az előző lap
sheet-next = A következő lap
sheet-answers = Megoldások
learn-games = Gépi játszmák
learn-games-lead = Ezeket a Kavics játszotta önmaga ellen. Mindegyik az értékelésével együtt nyílik meg.
learn-engine-game = Gépi játszma

## Imports

import-lead = PGN a pente.org-ról, a BrainKingről vagy a Kavicsból, SGF, puszta lépéslista, vagy ezek zipben. Amit betöltesz, azt csak te látod.
import-files = Fájlok
import-paste = Vagy illeszd be ide
import-game = Szabályok, ha a játszma nem adja meg
import-start = Betöltés
import-progress = Előrehaladás
import-nothing = Előbb válassz fájlt, vagy illessz be egy játszmát!
import-summary = { $added } új, { $known } már megvolt, { $refused } hibás
import-failed = A betöltés megállt, mert a játszmákat nem sikerült menteni. Az addigiak megmaradtak, az újabb betöltés pedig hozzáadja a többit.
import-count = { $count } betöltött játszma
import-delete-all = Mindet törlöm
import-search = Egy vagy két név
import-find = Keresés
import-found = { $count ->
    [0] Ilyen játékosokkal nincs játszma.
   *[other] Ilyen játékosokkal { $count } játszma van.
}
analysis-result = Eredmény
