play-help =
    Írj be egy lépést (például { $example }) vagy egy parancsot:
      hint        tipp kérése
      undo        az utolsó lépésed visszavonása
      moves       a szabályos lépések listája
      save FÁJL   a játszma mentése PGN-ként
      draw        döntetlenajánlat
      resign      feladás
      quit        kilépés
play-welcome = { $game }. Írj be egy lépést, vagy azt, hogy help.
play-made = { $side } lépése: { $move }.
play-made-automatic = { $side } egyetlen lehetséges lépése: { $move }.
play-hint = Próbáld ezt: { $move }.
play-nothing-to-undo = Nincs visszavonható lépésed.
play-saved = Elmentve: { $file }.
play-save-needs-name = Adj nevet a fájlnak: save jatszma.pgn
play-save-failed = { $file } mentése nem sikerült: { $reason }
play-over = Parancsok: undo, save FÁJL, quit.
play-label = { $move }: { $label }
player-person = { $seat }. játékos
player-computer = Kavics, { $level }. szint
draw-declined = A döntetlenajánlatot elutasították.
games-usage = A beállítások a név után írhatók, például pente:size=15,breakable=yes. Az elsőként felsorolt érték az alapjátéké.
serve-ready =
    A Kavics címe: { $url }
    Ez a titkos hivatkozás beléptet, így bármelyik böngészőben megtalálod a játszmáidat:
      { $link }
    A játszmák helye: { $file }. A kiszolgálót a Ctrl-C állítja le.
serve-port-taken = foglalt ez a port: { $port }. Ha a Kavics már fut, nyisd meg ezt: http://127.0.0.1:{ $port }; ha nem, próbáld így: `kavics serve --port { $other }`
move-number = { $number }. lépés: { $refusal }
solve-found = A lépő fél eredménye: { $verdict }. Folytatás: { $line }
solve-unknown = Ismeretlen: { $ms } ms alatt nem sikerült bizonyítani.
solve-checked = A bizonyítás minden szabályos védekezéssel szemben megállt.
solve-unchecked = Itt nincs visszajátszható bizonyítás.
solve-states = Az összes állás száma: { $count }.
