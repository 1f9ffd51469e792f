title: Wie moet als eerste weg?
task: De eerste koningin komt op rij 0, kolom 0. Ga in je hoofd verder. In welke rij staat de eerste koningin die weer wordt weggehaald?
explanation: Met koninginnen op `(0, 0)` en `(1, 2)` wordt heel rij 2 aangevallen. Die aanroep geeft `False` terug, dus de koningin in rij 1 schuift door.
hints:
  - Zoek het eerste veilige veld in rij 1. Als daar een koningin staat, is er dan nog een veld in rij 2 veilig?
wrong:
  "0": Zij komt nog aan de beurt. Backtracking draait altijd eerst de laatste keuze terug.
  "2": De zoektocht loopt wel vast in rij 2, maar daar staat nog geen koningin om weg te halen.
  "3": De zoektocht loopt al vóór rij 3 vast.
original: 713fe2e8dc7d1248
