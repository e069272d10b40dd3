lesson-five = Five in a row
lesson-five-1 = The players take turns to put a stone on an empty point. Five of your own in a straight line win. You are Dark: finish your row.
lesson-five-1-done = Light had closed one end, but the other was free. Four stones that one move turns into five are called a four.
lesson-five-2 = A row may also run up the board or along a diagonal, and its stones may come in any order. Win with one move.
lesson-five-2-done = A four with a gap is as dangerous as a solid one, and easier to overlook.

lesson-capture = Capturing
lesson-capture-1 = When you close in exactly two enemy stones between two of your own, you take them off the board. Capture the light pair.
lesson-capture-1-done = Only pairs are captured: never one stone, and never three.
lesson-capture-2 = One stone can close several lines at once. Capture two pairs with one move.
lesson-capture-2-done = J8 would have taken only one. Look along all eight directions from a point.
lesson-capture-3 = Five captured pairs win the game, just as five in a row do. You have four. Win.
lesson-capture-3-done = So there are two races in every game, and you have to watch both.

lesson-safety = Keeping pairs safe
lesson-safety-1 = Light stands at one end of your pair, and threatens to close the other. Save the pair.
lesson-safety-1-done = Three in a line cannot be captured along that line. Better still, avoid needless pairs: two stones with a gap between them build a row just as well.
lesson-safety-2 = A pair is captured only by the move that closes it in. Moving in between two enemy stones is safe. Win with one move.
lesson-safety-2-done = K10 and L10 stand between two light stones, and nothing happens to them.

lesson-threes = Open threes
lesson-threes-1 = Your three has room at both ends: it is open. Make a four that Light cannot stop, and win in two moves.
lesson-threes-1-done = An open four has two ends, and the defender can close only one. So an open three has to be answered at once.
lesson-threes-2 = A three with a gap is open too, if its ends are free. Win in two moves.
lesson-threes-2-done = Only filling the gap makes the four open. A stone at either end would make a four that one move stops.
lesson-threes-3 = Now Light has the open three. Stop it.
lesson-threes-3-done = Either end will do, but the stone has to touch the row. One point further off, it lets Light make an open four on the other side.

lesson-forks = Two threats at once
lesson-forks-1 = Both of your threes are closed at one end, so each alone is harmless. Find the point that they share, and win in two.
lesson-forks-1-done = Two fours need two answers. Nearly every game is won by a move that does two things.
lesson-forks-2 = Make a four and an open three with one stone. Win in three.
lesson-forks-2-done = The four takes up Light’s move, and then the three becomes an open four.
lesson-forks-3 = Two pairs can be enough. Make two open threes at once, and win in three.
lesson-forks-3-done = Two threes are slower than a four and a three. They win here because Light has no four and no capture to answer with.

lesson-breaking = Captures that break rows
lesson-breaking-1 = Light has an open four, and closing one end is no use. Only a capture helps, and it has to threaten something too, or Light puts the stone back.
lesson-breaking-1-done = L9 was part of the four, and also of a pair. Your own four now leaves Light no time to repair the row. Before you rely on a row, check whether any of its stones can be captured.
lesson-breaking-2 = Your four is closed at both ends, but a capture can open it again. Win in two.
lesson-breaking-2-done = The capture cleared M10 and made a second four. A stone that blocks a row is the worst one to leave in a pair.

lesson-pairs = Hunting pairs
lesson-pairs-1 = A stone at one end of a pair threatens to capture it. Threaten two captures with one move.
lesson-pairs-1-done = Extending one pair leaves the other.
lesson-pairs-2 = You have four pairs, so a threat to capture is now a threat to win. Win in two.
lesson-pairs-2-done = With four pairs taken, every attack on a pair is as forcing as a four.
lesson-pairs-3 = Threaten to win in both ways at once. Win in two.
lesson-pairs-3-done = Light could stop the five or save the pair, but not both.

lesson-initiative = The initiative
lesson-initiative-1 = Light has an open three. You need not answer it while each of your own moves makes a four. Win in three.
lesson-initiative-1-done = Light never had a free move. Before you defend, look for a chain of fours.
lesson-initiative-2 = Light has an open three again. The first four only brings a stone to where you need it. Win in four.
lesson-initiative-2-done = Each forced answer gave you a stone for nothing. Do not spend fours without such a plan: each one also gives the other side a stone.

lesson-championship = Championship rules
lesson-championship-1 = In the Hungarian championship, five in a row wins only if the next move cannot break it. Light has five. Break it.
lesson-championship-1-done = Light could have put one stone back, but you took two out of the row. Under these rules, make sure that none of your five stones can be captured.
lesson-championship-2 = Here a captured pair may also be spent, to take one off the opponent’s count. Light has four, and attacks two pairs. Do not lose on the next move.
lesson-championship-2-done = Light is back at three pairs, so the next capture no longer wins.

lesson-openings = Common openings
lesson-openings-1 = Dark begins in the centre. Now you are Light. The usual answer touches the first stone. Place yours diagonally next to it.
lesson-openings-1-done = It takes a diagonal from Dark, and any pair that Dark makes along that line is under attack at once.
lesson-openings-2 = Moving first is a large advantage, so in tournaments Dark’s second stone must be at least three steps from the centre. Put it exactly three steps away in a straight line, on Light’s side.
lesson-openings-2-done = The two stones already work together in a row, and there is no pair to attack. The opening explorer shows how games go on from here.
lesson-openings-3 = Light’s other common answer is the straight neighbour. Put your second stone three steps from the centre, behind Light’s.
lesson-openings-3-done = If Light extends along this line to K8, the pair stands between your stones but has no future. Your own stones have room on both sides.
