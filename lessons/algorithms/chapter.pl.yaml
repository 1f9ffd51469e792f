title: Galeria algorytmów
summary: Obejrzyj klasyczne sposoby wyszukiwania, sortowania i przeszukiwania, a potem jednym z nich doprowadź orka do bohaterki.
glossary:
  algorithm: Sposób rozwiązania problemu, podany w krokach tak dokładnych, że może je wykonać komputer.
  linear search: Szukanie czegoś przez sprawdzanie wszystkich elementów po kolei.
  pass: Jedna wędrówka wzdłuż listy, od jednego końca w stronę drugiego.
  pivot: Element, z którym sortowanie szybkie porównuje pozostałe, żeby podzielić je na mniejsze i większe.
  linked list: Łańcuch obiektów, z których każdy ma jedną wartość i łącze do następnego.
  search tree: Drzewo, w którym wszystko na lewo od węzła jest od niego mniejsze, a wszystko na prawo większe.
  root: Węzeł, od którego zaczyna się drzewo. Można z niego dojść do każdego innego węzła.
  traversal: Wędrówka, która odwiedza każdy węzeł drzewa.
  heap: Drzewo trzymane w liście, w którym żadne dziecko nie jest mniejsze od rodzica. Najmniejszy element jest zawsze pierwszy.
  priority queue: Kolekcja, z której najpierw wyjmuje się najpilniejszy element, bez względu na to, kiedy do niej trafił.
  hash function: Funkcja, która zamienia wartość na liczbę mówiącą, gdzie tę wartość trzymać. Ta sama wartość zawsze daje tę samą liczbę.
  graph: Zbiór miejsc, zwanych węzłami, oraz połączeń między nimi, zwanych krawędziami.
  breadth-first search: Badanie najpierw wszystkiego, co leży o krok dalej, potem wszystkiego o dwa kroki dalej i tak dalej. Korzysta z kolejki.
  depth-first search: Badanie, w którym idzie się jedną drogą tak daleko, jak się da, a zawraca dopiero wtedy, gdy nie ma już nic nowego.
  backtracking: Dokonanie wyboru, sprawdzenie, dokąd on prowadzi, i cofnięcie go, jeśli prowadzi donikąd.
  dynamic programming: Rozwiązywanie najpierw małych problemów i zapisywanie odpowiedzi w tabeli, żeby budować z nich odpowiedzi do większych.
  edit distance: Najmniejsza liczba liter, które trzeba dodać, usunąć lub zamienić, żeby z jednego słowa zrobić drugie.
phrases:
  algorithm: algorytm
  linear search: wyszukiwanie liniowe
  pass: przejście
  pivot: element osiowy
  linked list: lista wiązana
  search tree: drzewo poszukiwań
  root: korzeń
  traversal: przechodzenie drzewa
  heap: kopiec
  priority queue: kolejka priorytetowa
  hash function: funkcja haszująca
  graph: graf
  breadth-first search: przeszukiwanie wszerz
  depth-first search: przeszukiwanie w głąb
  backtracking: przeszukiwanie z nawrotami
  dynamic programming: programowanie dynamiczne
  edit distance: odległość edycyjna
original: 12b4b7f1f27a38f0
