[M2] (Lifechain)
#R B3/S23
#G 8
#N Mine
$...*$....*$..***$
4 1 0 0 0
5 0 0 0 2
