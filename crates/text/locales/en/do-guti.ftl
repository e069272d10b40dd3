do-guti-title = Do-guti
do-guti-summary = Two pebbles each and one free point. Shut the other side in.
do-guti-option-points = Points
do-guti-side-1 = Dark
do-guti-side-2 = Light
