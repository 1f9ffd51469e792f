title: Domino
summary: Ustaw szlak z kostek, a potem przewróć go za pomocą stosu.
glossary:
  stack: Kolekcja, z której najpierw wyjmuje się element włożony jako ostatni, jak ze stosu talerzy.
  push: Położyć element na wierzchu stosu.
  pop: Zabrać element z wierzchu stosu i go zwrócić.
  pointer: Zmienna, która przechowuje indeks, żeby zaznaczyć miejsce w liście.
  overflow: Dodawanie do stosu lub kolejki, gdy nie ma w nich już miejsca.
  underflow: Zabieranie z pustego stosu lub pustej kolejki.
  queue: Kolekcja, z której najpierw wyjmuje się element włożony jako pierwszy, jak w kolejce do kasy.
  lookup table: Lista albo napis z gotowymi odpowiedziami. Obliczasz indeks i odczytujesz spod niego odpowiedź.
  flood fill: Znajdowanie wszystkich komórek, do których da się dotrzeć z komórki startowej, przez rozlewanie się od sąsiada do sąsiada.
phrases:
  stack: stos
  push: odłożyć
  pop: zdjąć
  pointer: wskaźnik
  overflow: przepełnienie
  underflow: niedomiar
  queue: kolejka
  lookup table: tablica przeglądowa
  flood fill: zalewanie obszaru
  Black's trail: Szlak Czarnego
  White's trail: Szlak Białego
original: 131fd1038a8c64b4
