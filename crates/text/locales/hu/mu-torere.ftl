mu-torere-title = Csillagjáték (Mu-torere)
mu-torere-summary = A maorik beszorítós játéka nyolcágú csillagon.
mu-torere-side-1 = Piros
mu-torere-side-2 = Kék
mu-torere-illegal-centre = két saját bábu közül nem szabad a putakira lépni
