## The way in

nav-study = Study
nav-learn = Learn
study-analysis = Analysis board
study-editor = Set up a position
study-game = Game
study-learn = Learn Pente
study-learn-lead = Short lessons to play through, from the first capture to the common openings.
study-puzzles = Puzzles
study-puzzles-lead = Find the quickest win, on the screen or on paper.
study-explorer = Opening explorer
study-explorer-lead = What is played next and how it scores, in the book and in your games.
study-import = Import games
study-import-lead = From pente.org, BrainKing or any list of moves.
study-saved = Saved analyses
study-none-saved = None yet. An analysis is saved here as soon as it has a variation, a note or a title.
study-delete = Delete
study-really-delete = Delete for good
game-analyse = Analyse
form-set-up = From your position.
error-offline = Kavics cannot be reached.
error-too-large = That is more than Kavics takes at once.

## Analysis

analysis-title = Give it a title
analysis-start = Start
analysis-engine = Engine
analysis-threats = Threats
analysis-caption = Chances for { $side }{ $depth ->
    [0] {""}
   *[other] , depth { $depth }
}
analysis-saving = Saving…
analysis-saved = Saved
analysis-forked = It was changed elsewhere, so this is saved as a copy
analysis-copied = The link is copied.
analysis-ask-delete = Delete this move, with its notes and all that follows it?
threat-win = win
threat-open-four = open or double four
threat-fork = double threat
threat-capture = capture
threat-four = four
threat-at = { $side } on { $point }: { $kind }
tab-notes = Notes
tab-explorer = Explorer
tab-review = Review
tab-share = Play and share
glyph = { $number ->
    [1] Good move
    [2] Mistake
    [3] Brilliant move
    [4] Blunder
    [5] Interesting move
   *[6] Dubious move
}
notes-comment = A comment on this move
notes-ring = Ring points
notes-ring-help = Taps put a ring on a point or take it off. So does a right click, at any time.
notes-promote = Make main line
notes-prune = Delete from here
share-play = Play from here
share-save = Save
share-link = A link that holds this position
share-copy = Copy
editor-pieces = What a tap puts on the board
editor-erase = Remove
editor-help = Tap a point to put the piece there, and again to take it off. For a handicap game, give one side more and play from here.
editor-mover = To move
editor-clear = Clear
editor-start = Starting position
editor-show = Show on the board
editor-text = The position as text

## Explorer

explorer-source = Which games
explorer-book = Book
explorer-imported = Imported
explorer-filters = Filters
explorer-player = Player
explorer-side = Playing as
explorer-either = Either side
explorer-least = Mean rating from
explorer-most = Mean rating up to
explorer-since = Played from
explorer-until = Played until
explorer-examples = Games with this position
explorer-more = More games
explorer-games = { $all ->
    [0] No games by these rules yet.
   *[other] { $count } of { $all } games had this position.
}
explorer-book-chances = The engine’s winning chances for each side.
explorer-no-book = The book does not have this position. It covers the first moves of tournament and championship Pente.
explorer-shares = { $first } { $wins }%, draws { $draws }%, { $second } { $losses }%
explorer-bad-filter = “{ $text }” is no rating or date that can be filtered by
explorer-two-players = the explorer is for games of two players

## Review

review-start = Review the game
review-graph = Winning chances for { $side }
review-keep = Add to the notes
review-flawless = No mistakes were found.
review-fault = { $move } { $reason }. Better is { $better }.
review-two-players = only games of two players can be reviewed
review-too-long = a game of more than { $most } moves is too long to review
severity-inaccuracy = Inaccuracy
severity-mistake = Mistake
severity-blunder = Blunder
fault-misses-win = misses a win in { $moves }
fault-allows-win = allows a win in { $moves }
fault-loses = loses on the spot
fault-draws = settles for a draw
fault-allows-capture = allows a capture of { $amount }
fault-misses-capture = misses a capture of { $amount }
fault-costs = costs { $amount } within a few moves
fault-allows-threat = allows { $threat }, and gives up the initiative
fault-misses-threat = misses { $threat }
fault-wastes-threat = makes { $threat } that leads nowhere
fault-threat = { $kind ->
    [attack] a threat to capture
    [open-three] an open three
    [four] a four
    [fork] a double threat
   *[other] an open or double four
}
fault-leaves-point = leaves the key point to the opponent
fault-colour = takes the weaker colour
fault-weakens = weakens the position
amount-pairs = { $count ->
    [1] a pair
    [2] two pairs
    [3] three pairs
   *[other] { $count } pairs
}
amount-pieces = { $count ->
    [1] a piece
    [2] two pieces
    [3] three pieces
   *[other] { $count } pieces
}
retry-mine = Try again from my mistakes
retry-side = Try again as { $side }
retry-task = Find a better move than
retry-same = That is the move from the game. Try another.
retry-good = Yes, { $move } is a good move.
retry-bad = No, { $move } { $reason }. Try another.
retry-again = Try again
retry-stop = Stop
retry-done = Those were all the mistakes.

## Puzzles and lessons

puzzles-lead = Each comes from a game that the engine played against itself. Only one first move wins so fast.
puzzles-tally = { $solved } of { $all } solved
puzzles-any = Any
puzzles-moves = Length
puzzles-grade = Difficulty
puzzles-theme = Theme
puzzles-win-in = Win in { $number }
puzzles-grade-name = { $number ->
    [1] Very easy
    [2] Easy
    [3] Medium
    [4] Hard
   *[5] Very hard
}
puzzles-start = Solve
puzzles-sheet = Worksheet
puzzles-task = { $side } to move: a win in { $moves }
puzzles-text = An example from a Hungarian description of Pente. The original diagram is lost, so the position was rebuilt to fit its words.
theme-capture = Begins with a capture
theme-quiet = Quiet first move
theme-forcing = Threat after threat
theme-sacrifice = Sacrifice
theme-clearance = Clearing a point
theme-counter = Counter-attack
theme-by-captures = Win by captures
theme-by-blockade = Shutting in
theme-text = The text’s example
nudge-capture = Look for a capture.
nudge-quiet = The move neither captures nor threatens to win at once.
nudge-forcing = Look for a move that threatens to win at once.
nudge-win = One move ends the game.
trainer-task = The task
trainer-wrong = { $move } is not it. Try again.
trainer-too-slow = { $move } does not win in { $moves }. Try again.
trainer-right = { $move } is right. Now win in { $moves }.
trainer-solved = { $move } is right. Solved!
trainer-next = Next
trainer-skip = Skip
trainer-reveal = Show the answer
trainer-analyse = Analyse
sheet-number = sheet { $number } of { $all }
sheet-previous = The sheet before
sheet-next = The next sheet
sheet-answers = Answers
learn-games = Engine games
learn-games-lead = Kavics played these against itself. Each opens with its review.
learn-engine-game = Engine game

## Imports

import-lead = PGN from pente.org, BrainKing or Kavics, SGF, bare lists of moves, or a zip of them. Only you can see what you import.
import-files = Files
import-paste = Or paste
import-game = Rules, where a game does not name its own
import-start = Import
import-progress = Progress
import-nothing = Choose a file or paste a game first.
import-summary = { $added } added, { $known } there already, { $refused } refused
import-failed = The import stopped, because the games could not be saved. Those before it are kept, and importing again adds the rest.
import-count = { $count ->
    [one] 1 imported game
   *[other] { $count } imported games
}
import-delete-all = Delete all
import-search = One or two names
import-find = Find
import-found = { $count ->
    [0] No game has such players.
    [one] 1 game has such players.
   *[other] { $count } games have such players.
}
analysis-result = Result
