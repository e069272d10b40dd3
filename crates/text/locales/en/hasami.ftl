hasami-title = Hasami shogi
hasami-summary = Step and jump, and catch enemy pieces between two of yours.
hasami-five-title = Hasami shogi, five in a row
hasami-five-summary = Eighteen pieces each, and five in a column or diagonal win.
hasami-rook-title = Hasami shogi with rooks
hasami-rook-summary = Today’s common game: pieces slide any distance, and whole runs are caught.
hasami-option-goal = Goal
hasami-value-goal = { $value ->
   *[capture] Capture all but one
    [five] Five in a row
}
hasami-option-moves = Moves
hasami-value-moves = { $value ->
   *[jump] Steps and jumps
    [rook] Like a rook
}
hasami-option-runs = Whole runs are captured
hasami-side-1 = Black
hasami-side-2 = Red
hasami-illegal-jump = a piece steps along a rank or file, or jumps single pieces along them
hasami-illegal-rook = a piece slides along a rank or file, over empty squares
