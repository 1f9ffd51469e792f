title: Kółko i krzyżyk
summary: Zapisz planszę w zagnieżdżonych listach, napisz siedem reguł gry i zagraj, klikając myszą.
glossary:
  list: Kilka wartości trzymanych po kolei pod jedną nazwą, zapisanych w nawiasach kwadratowych. Elementy listy można zmieniać.
  index: Liczba, która mówi, gdzie w liście lub krotce jest dany element. Pierwszy element ma indeks 0.
  nested list: Lista, której elementami są listy, na przykład plansza złożona z wierszy.
  unpacking: Nadanie za jednym zamachem osobnej nazwy każdemu elementowi krotki lub listy, jak w `i, j = move`.
  reference: Strzałka od nazwy albo od miejsca w liście do wartości. `=` kopiuje strzałkę, a nie wartość.
  alias: Druga nazwa dokładnie tej samej wartości. Zmianę zrobioną przez jedną nazwę widać też przez drugą.
  shallow copy: Nowa lista zewnętrzna z tymi samymi elementami co stara. Listy w jej środku są nadal wspólne.
  deep copy: Kopia, w której skopiowano też listy ze środka, więc jej zmiany nie mogą zmienić oryginału.
  comprehension: Pętla zapisana w nawiasach kwadratowych, która buduje listę, jak w `[n * 2 for n in range(3)]`.
  sketch: Program, który rysuje na płótnie. Jego funkcja `setup` wykonuje się raz, a `draw` wciąż od nowa.
phrases:
  list: lista
  index: indeks
  nested list: lista zagnieżdżona
  unpacking: rozpakowanie
  reference: referencja
  alias: alias
  shallow copy: płytka kopia
  deep copy: głęboka kopia
  comprehension: wyrażenie listowe
  sketch: szkic
  O pulls left and X pulls right: O ciągnie w lewo, a X w prawo
original: a18286ada09bc023
