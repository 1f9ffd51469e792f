title: Trzy kupki
task: Oto sortowanie szybkie bez zamian. Rozkłada karty na trzy kupki i zwraca nową posortowaną listę. Uzupełnij luki. Liczba może występować więcej niż raz.
explanation: Element osiowy zawsze trafia do `equal`, więc obie pozostałe kupki są krótsze niż `cards`. Dlatego rekurencja się kończy.
hints:
  - Dwie pierwsze luki decydują, na którą kupkę trafia karta. Karty równe elementowi osiowemu mają własną kupkę.
  - Kupki `smaller` (mniejsze) i `larger` (większe) nie są jeszcze uporządkowane. Która funkcja mogłaby je posortować?
  - Sprawdź `card < pivot`, a potem `card > pivot`. Dwie ostatnie luki to `quick_sorted(smaller)` i `quick_sorted(larger)`.
mistakes:
  piles-unsorted: Kupki są we właściwej kolejności, ale karty w nich nie. Wywołaj `quick_sorted` dla każdej strony.
  backwards: Twoja lista zaczyna się od największej karty. Mniejsze karty powinny być przed elementem osiowym.
  never-shrinks: Sam element osiowy trafia na kupkę, która jest sortowana ponownie, więc ta kupka może nigdy nie zmaleć. Użyj `<` i `>`.
original: 0a45d543a4d337a5
