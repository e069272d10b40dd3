seega-title = Seega
seega-summary = Fill the board, then fight for it from the empty centre.
seega-classic-title = Classic Seega
seega-classic-summary = Today’s common game: no diagonal steps, and only the capturing piece goes on.
seega-value-size = { $value } × { $value }
seega-option-place = Pieces placed in a turn
seega-option-order = First to step
seega-value-order = { $value ->
   *[egypt] Blue, as in Egypt
    [sudan] Yellow, as in Sudan
}
seega-option-steps = Steps
seega-value-steps = { $value ->
   *[any] Also diagonal
    [orthogonal] Not diagonal
}
seega-option-captures = Captures
seega-value-captures = { $value ->
   *[orthogonal] Not diagonal
    [any] Also diagonal
}
seega-option-chain = A capture may be followed up by
seega-value-chain = { $value ->
   *[any] Any piece
    [same] The same piece
}
seega-side-1 = Yellow
seega-side-2 = Blue
seega-note-place = Pieces to place in this turn: { $count }. The centre stays empty.
seega-note-chain = Another capture is possible. Go on, or stop.
seega-note-free = The other side was blocked and passed, so this step has to open a way for it.
seega-illegal-centre = the centre stays empty while pieces are placed
seega-illegal-chain = a turn goes on only with a capture that these rules allow, or ends with stop
seega-illegal-free = the step has to open a way for the blocked side
seega-illegal-step = a piece steps to a neighbouring square
seega-illegal-orthogonal = a piece steps to the next square of its rank or file
seega-dial = Pieces still to be placed
