title: Van pixel naar vakje
task: Eén afbeelding wordt getekend met de linkerbovenhoek 64 pixels opzij en 32 pixels omlaag. Klik op het vakje van `terrain` dat die afbeelding kiest.
explanation: 64 opzij is kolom 2, en 32 omlaag is rij 1. Het vakje is dus `terrain[1][2]`, het hoge gras.
hints:
  - Elke tegel is 32 pixels. Hoeveel hele tegels passen er in 64? En in 32?
  - Opzij geeft de kolom en omlaag geeft de rij. Ze tellen allebei vanaf 0.
wrong:
  2, 1: Dat is 32 opzij en 64 omlaag. De afstand omlaag kiest de rij.
  0, 1: Tel vanaf 0. De eerste kolom begint bij pixel 0, de volgende bij 32, en die daarna bij 64.
original: 6c8bf648cb453632
