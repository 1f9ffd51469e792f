title: Trzecia komnata
task: Program wypisuje `gate` (brama), a potem `hall` (sala). Która komnata będzie trzecia?
explanation: Studnia (well) dołączyła do kolejki podczas odwiedzania bramy, więc jest przed norą (den) i strychem (loft).
hints:
  - Zapisz, jak wygląda kolejka po odwiedzeniu bramy. Komnaty sąsiadujące z salą dołączają z tyłu.
wrong:
  den: Nora (den) staje na końcu kolejki. Inna komnata czeka dłużej.
  loft: Strych (loft) staje na końcu kolejki. Inna komnata czeka dłużej.
  gate: Brama jest w `seen`, więc już nigdy nie dołączy do kolejki.
original: 4b9c3ab042e17ae3
