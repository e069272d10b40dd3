antelopes-title = Antelopes and jackals
antelopes-summary = Reach the other side’s starting point, and never stop in line with it.
antelopes-both-title = Antelopes and jackals, both home
antelopes-both-summary = Both of your animals have to arrive.
antelopes-option-goal = Animals that have to arrive
antelopes-value-goal = { $value ->
   *[one] One
    [both] Both
}
antelopes-side-1 = Antelopes
antelopes-side-2 = Jackals
antelopes-illegal-in-line = a piece may not stop on a line that an enemy is on
antelopes-illegal-slide = a piece slides along one line, over empty points
