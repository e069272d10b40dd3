## What all games share

to-move = { $side } to move
to-place = { $side } to place
wins = { $side } won
drawn = Draw
spec-variation = { $option }: { $value }
unknown-language = there is no language “{ $code }”; use en or hu

reason-five = Five in a row
reason-four = Four in a row
reason-captures = By captures
reason-full-board = The board is full
reason-repetition = The same position for the third time
reason-resignation = By resignation
reason-time = On time
reason-agreement = By agreement

## Refused moves

move-refused = { $move } cannot be played: { $rule }
game-is-over = the game is over
illegal-off-board = that point is not on the board
illegal-occupied = that point is taken

## Refused specs and positions

spec-unknown-game = there is no game called “{ $name }”; `kavics games` lists them
spec-unknown-key = this game has no option “{ $key }”; its options are { $keys }
spec-unknown-value = { $key } cannot be “{ $value }”; it takes { $values }
spec-no-value = “{ $option }” has no value; write an option as key=value
spec-repeated-key = the option { $key } is given twice
spec-not-drawn = the opening stones have not been drawn; give them with the option stones
position-refused = the position cannot be used: { $reason }
position-rows = the board must have { $rows } rows, joined by /
position-row = row { $row } must have { $points } points
position-letter = “{ $letter }” is not a piece of this game
position-side = the side to move must be a number from 1 to { $sides }
position-field = “{ $field }” does not fit this game or position
position-already-won = the game would have ended before this position
position-fields = it needs the pieces and the side to move, separated by a space
position-impossible = it cannot arise in this game

## Options that several games have

option-size = Size
option-repetition = Third repetition ends the game
option-limit = Moves without progress that end the game
advice-limit = With 0 there is no limit.
value = { $value ->
    [yes] Yes
    [no] No
   *[other] { $value }
}

## Moving pieces

figure = { $side }
note-pass = { $side }: no move is possible, so the turn passes.
label-pass = Pass
label-stop = I stop here
counter-captured = { $count } of { $goal } captured
counter-in_hand = { $count } in hand
counter-arrived = { $count } arrived
counter-shot = { $count } shot
reason-blocked = The other side cannot move
reason-goal = The goal is reached
reason-apex = The apex is reached
reason-arrivals = No archer can move, so arrivals are counted
reason-limit = Too many moves without progress
reason-counted = { $reason }, so the count decides
illegal-unreadable = write a move by the names of its points, joined by - or x
illegal-no-piece = the mover has no piece there
illegal-must-place = a piece has to be placed now
illegal-must-move = there is nothing to place, so a piece has to move
illegal-must-pass = no move is possible, so the mover has to pass
illegal-cannot-pass = passing is allowed only when no move is possible
illegal-nothing-to-stop = there is no chain of captures to stop
illegal-not-a-step = a piece steps along a line to the next point
