title: Bohaterka i ork
summary: Zbuduj świat z kafelków, zapełnij go obiektami i naucz orka samodzielnie znajdować drogę.
glossary:
  tile map: Siatka liczb, w której każda liczba oznacza jeden mały kwadratowy obrazek.
  CSV: Wartości rozdzielone przecinkami. Plik tekstowy, w którym każda linia to jeden wiersz, a między komórkami stoją przecinki.
  class: Przepis na jeden rodzaj obiektów. Mówi, co każdy z nich pamięta i co potrafi.
  object: Jedna rzecz utworzona z klasy. Ma własne atrybuty, takie jak `hero.x`, i metody swojej klasy.
  inheritance: Budowanie klasy na podstawie klasy rodzica. Nowa klasa dostaje wszystkie metody rodzica, a może też dodać własne lub niektóre zastąpić.
  sprite: Mały obrazek, który ma w grze własne miejsce, na przykład bohaterka.
  frame: Jeden pełny obraz gry. Szkic tworzy go przy każdym wykonaniu `draw`.
  bounding box: Niewidzialny prostokąt wokół duszka, który zastępuje jego prawdziwy kształt.
  collision: Sytuacja, gdy dwie rzeczy w grze próbują być w tym samym miejscu, więc ich prostokąty ograniczające na siebie nachodzą.
  NPC: Postać niezależna. O tym, co robi, decyduje program, a nie człowiek.
phrases:
  tile map: mapa kafelków
  CSV: CSV
  class: klasa
  object: obiekt
  inheritance: dziedziczenie
  sprite: duszek
  frame: klatka
  bounding box: prostokąt ograniczający
  collision: kolizja
  NPC: NPC
original: 5bb437b399ebc780
