time-live = { $minutes } min + { $increment } s
time-days = { $days ->
    [one] 1 day
   *[other] { $days } days
} a move
time-unreadable = “{ $text }” is no time control; write minutes and seconds as 10+5, or days as 3d
form-friend = By link
form-clock = Clock
form-no-clock = None
form-listed = Anyone may join from the lobby
nav-lobby = Lobby
gallery-lobby = Look for an opponent in the lobby.
lobby-lead = Take a seat in somebody’s game, or open one of your own.
lobby-challenge = Open a challenge
lobby-open = Open challenges
lobby-empty = Nobody is waiting just now.
invite-lead = Send this link. Whoever opens it can take a seat.
invite-sit = Take a seat
invite-unreachable = Other machines cannot reach this Kavics. Start it with “kavics serve --host” to let them.
player-you = You
player-missing = Empty seat
game-waiting = Waiting for { $count ->
    [one] a player
   *[other] { $count } players
}
game-aborted = Called off
game-abort = Call off
game-ask-undo = Take back
game-your-turn = Your turn
ask-undo = { $side }: a takeback is asked for. Do you allow it?
draw-offered = A draw is offered.
undo-offered = A takeback is asked for.
undo-declined = The takeback was declined.
rematch-offered = A rematch is waiting.
error-no-seat = There is no seat left in this game.
error-no-help = The engine does not help until this game is over.
serve-network = Phones and computers on the same network reach it at { $url }
