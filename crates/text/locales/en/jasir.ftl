jasir-title = Jasir
jasir-summary = Bring your archers to the enemy’s camp, and keep out of the lines of fire.
jasir-strict-title = Strict Jasir
jasir-strict-summary = Archers only go forward, so somebody has to be sacrificed.
jasir-option-steps = Steps
jasir-value-steps = { $value ->
   *[any] In any direction
    [no-back] Not backward
    [forward] Only forward
}
jasir-option-first = The first player’s camp
jasir-value-first = { $value ->
   *[south] South
    [north] North
}
jasir-side-1 = Gold
jasir-side-2 = Indigo
figure-jasir-privileged = { $side }, privileged
figure-jasir-arrived = { $side }, arrived
jasir-label-return = A friend returns to { $home }
jasir-label-no-return = Nobody returns
jasir-illegal-arrived = an archer that has arrived moves no more
jasir-illegal-return = a shot friend returns only when a privileged archer arrives, and only to a free point of its own camp
jasir-illegal-direction = these rules allow no step in that direction
