mu-torere-title = Mū tōrere
mu-torere-summary = The Māori blocking game on an eight-pointed star.
mu-torere-side-1 = Red
mu-torere-side-2 = Blue
mu-torere-illegal-centre = a piece between two of its own side may not enter the centre
