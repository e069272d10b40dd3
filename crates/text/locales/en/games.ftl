## What all games share

to-move = { $side } to move
wins = { $side } wins
drawn = Draw
spec-variation = { $option }: { $value }
unknown-language = there is no language “{ $code }”; use en or hu

reason-five = Five in a row
reason-four = Four in a row
reason-captures = Enough captures
reason-full-board = The board is full
reason-repetition = The same position for the third time
reason-resignation = By resignation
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
