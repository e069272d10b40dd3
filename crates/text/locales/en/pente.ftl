## Presets

pente-title = Pente
pente-summary = Five in a row wins, and so do five captured pairs.
pente-tournament-title = Tournament Pente
pente-tournament-summary = Dark’s second stone keeps away from the centre, which evens the odds.
pente-mtte-title = Championship Pente
pente-mtte-summary = The Hungarian national rules: a five can be broken, and a capture is a choice.
pente-mtte-2005-title = Championship 2005
pente-mtte-2005-summary = The national rules, from four stones drawn by lot. You pick your colour.
keryo-title = Keryo Pente
keryo-summary = Triples are captured instead of pairs, and 15 stones win.
pente-hex-title = Hex Pente
pente-hex-summary = On a hexagon, where lines run in three directions.
pente-party-title = Party Pente
pente-party-summary = Three to nine players, each for themselves.
g-pente-title = G-Pente
g-pente-summary = Gary Barnes’s opening bars Dark’s strongest second stones too.
d-pente-title = D-Pente
d-pente-summary = Don Banks’s opening: one player sets it up, the other picks a colour.
keryo-org-title = Keryo, pente.org rules
keryo-org-summary = Both pairs and triples are captured, and 15 stones win.
boat-pente-title = Boat Pente
boat-pente-summary = A five wins only if no capture breaks it.
d-pente-org-title = D-Pente, pente.org rules
d-pente-org-summary = One player places four stones, the other picks a colour.
dk-pente-title = DK-Pente
dk-pente-summary = Four stones and a choice of colour, with pairs and triples captured.
swap2-pente-title = Swap2 Pente
swap2-pente-summary = After three stones, pick a colour or add two and hand the choice back.

## Options

pente-option-size = Size
pente-value-size = { $value } × { $value }
pente-option-board = Board
pente-value-board = { $value ->
   *[square] Square
    [hex] Hexagon
}
pente-option-players = Players
pente-option-row = Winning row
pente-value-row = { $value } stones
pente-option-captures = Captures
pente-value-captures = { $value ->
   *[pairs] Pairs
    [triples] Triples
    [both] Pairs and triples
}
pente-option-opening = Opening
pente-value-opening = { $value ->
   *[centre] First stone on the centre
    [free] Free
    [tournament] Tournament rule
    [g] G-Pente
    [d] D-Pente
    [d-org] D-Pente, as on pente.org
    [swap2] Swap2
    [drawn] Four stones drawn by lot
}
pente-option-stones = Opening stones
pente-option-breakable = A five can be broken
pente-value-breakable = { $value ->
   *[no] No
    [yes] Yes
    [boat] Yes, as in Boat Pente
}
pente-option-choice = A capture may win back a lost pair
pente-option-strict = Captured stones must be of one colour
pente-option-duty = Threats must be answered

pente-advice-beginners = Beginners do well to play for a row of four.
pente-advice-crowd = With this many players a row of five is rare: four is recommended.
pente-advice-stones = Leave this empty, and an even opening is drawn by lot.

pente-needs-duel = { $option } needs two players
pente-needs-party = { $option } needs three or more players
pente-needs-pairs = { $option } needs captures=pairs
pente-needs-drawn = { $option } needs opening=drawn
pente-stones-count = the opening stones are four points joined by +, such as K10+L11+N10+M12
pente-stones-illegal = the opening stones must be a tournament opening, and { $stone } is not: { $rule }

## In play

pente-side-1 = Dark
pente-side-2 = Light
pente-side-3 = Red
pente-side-4 = Blue
pente-side-5 = Green
pente-side-6 = Yellow
pente-side-7 = Purple
pente-side-8 = Orange
pente-side-9 = Turquoise
pente-pairs = { $count } of { $goal } pairs
pente-stones = { $count } of { $goal } stones
pente-opening-stone = Opening stone for { $side }
pente-choose-colour = Choose a colour
pente-take-side-1 = I play Dark
pente-take-side-2 = I play Light
pente-note-centre = The first stone goes on the centre.
pente-note-distant = This stone must be at least 3 steps from the centre.
pente-note-off-line = This stone must be at least 3 steps from the centre, and 5 along the centre’s own lines.
pente-note-balance = { $stones ->
    [one] After this stone
   *[other] After { $stones } more stones
} a colour is chosen, so keep the position even.
pente-note-choose = { $side } moves next.
pente-note-choose-or-place = Take a colour, or place a light and a dark stone and hand the choice back.
pente-note-break = That row wins unless this move captures a stone of it.
pente-note-duty-win = Somebody threatens to win, and this move must hinder it.
pente-note-duty-three = There is an open three, and this move must hinder it.
pente-choice-add = { $added ->
    [one] Add the pair
   *[other] Add { $added } pairs
} to my tally
pente-choice-spend = { $spent ->
    [one] Take a pair
   *[other] Take { $spent } pairs
} off my opponent’s tally
pente-choice-both = Add { $added } to my tally, take { $spent } off my opponent’s

## Refusals

pente-illegal-unreadable = a move is a point such as K10, or keep or swap
pente-illegal-centre = the first stone must go on the centre, { $centre }
pente-illegal-near = the third stone must be at least 3 steps from the centre
pente-illegal-in-line = the third stone may not be 3 or 4 steps from the centre along the centre’s own lines
pente-illegal-must-choose = a colour must be chosen first, with keep or swap
pente-illegal-no-colour = there is no choice of colour now
pente-illegal-no-choice = pairs can be spent on the opponent’s tally only with choice=yes
pente-illegal-few-pairs = it does not capture that many pairs
pente-illegal-low-tally = the opponent’s tally does not hold that many pairs
pente-illegal-duty-win = an opponent threatens to win, and the first player to meet a threat must answer it
pente-illegal-duty-three = an opponent has an open three, and the first player to meet a threat must answer it
pente-position-fields = it needs the board, the side to move and the tallies, separated by spaces
pente-position-tallies = it needs { $sides } tallies that captures can reach, joined by -
pente-position-resigned = the side to move and at least one other must still be playing
pente-position-opening = the stones do not fit that step of the opening
dial-tally = { $side }: { $unit ->
    [2] pairs
   *[other] stones
} captured
