do-guti-title = Beszorítós (Do-guti)
do-guti-summary = Két-két kavics és egy szabad mező. Szorítsd be az ellenfelet!
do-guti-option-points = Mezők száma
do-guti-side-1 = Sötét
do-guti-side-2 = Világos
