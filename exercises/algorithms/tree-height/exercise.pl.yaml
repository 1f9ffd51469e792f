title: Ile poziomów?
task: |
  Napisz funkcję `levels(node)`. Ma zwracać liczbę węzłów na najdłuższej drodze w dół, od `node` do liścia.

  Puste drzewo, czyli `None`, ma 0 poziomów. Pojedynczy węzeł ma 1. Nie zmieniaj drzewa.

  Każdy test buduje drzewo poszukiwań funkcją `tree_of(values)`, która dodaje wartości po kolei.
explanation: To przechodzenie drzewa w porządku post-order. Węzeł może odpowiedzieć dopiero wtedy, gdy odpowiedzą obie jego gałęzie.
hints:
  - Załóż, że wiesz, ile poziomów ma każda z dwóch gałęzi. Jaka byłaby wtedy odpowiedź?
  - Przypadek bazowy to `None`. Każde inne wywołanie potrzebuje dwóch kolejnych.
  - Dla `None` zwróć 0. W przeciwnym razie zwróć o 1 więcej niż `max` z `levels(node.left)` i `levels(node.right)`.
mistakes:
  counts-nodes: Dodajesz obie gałęzie, a to liczy wszystkie węzły. Ważna jest tylko głębsza gałąź.
  left-only: Schodzisz tylko w lewo. Najdłuższa droga może być po prawej albo iść zygzakiem.
  forgets-itself: Twoja odpowiedź to zawsze 0. Każdy węzeł dodaje jeden własny poziom.
phrases:
  a changed tree: zmienione drzewo
original: d4ddd19e2b44dcff
