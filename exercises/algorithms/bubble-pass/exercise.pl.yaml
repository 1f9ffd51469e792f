title: Policz zamiany
task: |
  Napisz funkcję `bubble_pass(cards)`. Ma wykonywać **jedno** przejście od początku listy do końca i zamieniać sąsiadów, którzy leżą w złej kolejności. Równe karty zostają na swoich miejscach.

  Funkcja zmienia listę, którą dostaje, i zwraca liczbę zamian. Zatem `[3, 1, 2]` zmienia się w `[1, 2, 3]`, a wynik to 2.
explanation: "Teraz całe sortowanie wygląda tak: wywołuj `bubble_pass`, aż zwróci 0. Posortowanej liście wystarczy jedno przejście."
hints:
  - Do jednego przejścia wystarczy jedna pętla i licznik, który zaczyna od 0.
  - Porównujesz indeks `i` z `i + 1`. Jakie jest ostatnie `i`, które ma sąsiada?
  - Przejdź pętlą po `range(len(cards) - 1)`. Jeśli `cards[i] > cards[i + 1]`, zamień je i dodaj 1. Po pętli zwróć licznik.
mistakes:
  off-the-end: Za ostatnią kartą nie ma już sąsiada. Zakończ pętlę o jedno miejsce wcześniej.
  overwrites: Twoja zamiana nadpisuje kartę, zanim zostanie ona zapamiętana. Zamień obie w jednej linii albo przechowaj jedną w zmiennej pomocniczej.
  swaps-equal: Zamieniasz też równe karty. Użyj `>`, bo inaczej lista z powtórzeniem nigdy nie wyda się posortowana.
  counts-looks: Liczysz każde porównanie. Dodawaj 1 tylko przy zamianie.
original: 9e2f537f714fe787
