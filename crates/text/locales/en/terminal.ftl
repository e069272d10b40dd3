play-help =
    Type a move, such as { $example }, or one of these:
      hint        ask for a good move
      undo        take your last move back
      moves       list the legal moves
      save FILE   write the game as PGN
      draw        offer a draw
      resign      give up
      quit        leave
play-welcome = { $game }. Type a move, or help.
play-made = { $side } plays { $move }.
play-made-automatic = { $side } plays { $move }, the only move.
play-hint = Try { $move }.
play-nothing-to-undo = There is no move of yours to take back.
play-saved = Saved in { $file }.
play-save-needs-name = Give the file a name: save game.pgn
play-save-failed = { $file } was not written: { $reason }
play-over = Type undo, save FILE or quit.
play-label = { $move }: { $label }
player-person = Player { $seat }
player-computer = Kavics, level { $level }
draw-declined = The draw was declined.
games-usage = Add options to a name as in pente:size=15,breakable=yes. The first value listed is the plain game’s.
serve-ready =
    Kavics is at { $url }
    This secret link signs you in, so that any browser finds your games:
      { $link }
    They are kept in { $file }. Ctrl-C stops the server.
serve-port-taken = port { $port } is taken. If Kavics is running already, open http://127.0.0.1:{ $port }; if not, try `kavics serve --port { $other }`
move-number = move { $number }: { $refusal }
solve-found = The side to move { $verdict }: { $line }
solve-unknown = Unknown: no proof was found within { $ms } ms.
solve-checked = The proof held against every legal defence.
solve-unchecked = There is no proof to replay here.
solve-states = All { $count } positions were counted.
