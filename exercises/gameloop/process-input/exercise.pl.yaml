title: Zapytaj gracza
task: |
  Napisz funkcję `process_input(status)`. Ma pytać o strzał. Pytanie ułóż, jak chcesz, ale umieść je w nawiasach, tak jak w `input("Guess: ")`.

  - Gdy gracz wpisze liczbę całkowitą, zwróć tę liczbę. Liczą się nawet 0, -3 i 50.
  - Gdy wpisze `quit`, zwróć `None`.
  - Gdy wpisze cokolwiek innego, wypisz `Please type a whole number.` i zapytaj znowu.

  **Nie wypisuj pytania przez `print`** i nie wypisuj niczego innego: sprawdzana jest każda wypisana linia.

  Przycisk **Sprawdź** sam wpisuje odpowiedzi. Jeśli któryś przypadek nie przejdzie, zobaczysz status, a po nim wpisane linie w nawiasach kwadratowych.
explanation: Cały bałagan z wpisywaniem zostaje teraz w jednej funkcji. Reszta gry widzi już tylko liczbę albo `None`.
hints:
  - Weź pętlę z tej strony i włóż ją do funkcji. Czego brakuje?
  - "`int` nie zrobi liczby z `quit`, więc najpierw sprawdź, czy gracz nie wpisał tego słowa."
  - Tuż po linii z `input` dodaj `if text == "quit":` i `return None`. Za pętlą napisz `return guess`.
mistakes:
  returns-text: Zwracasz wpisany tekst. `"7"` to tekst, a `7` to liczba, więc zwróć to, co daje `int`.
  gives-up: Po jednej pomyłce twoja funkcja zwraca `None`. Musi pytać dalej i zwrócić liczbę, którą w końcu dostanie. Włóż `input` do pętli `while True`.
  never-quits: Po wpisaniu `quit` twoja funkcja po prostu pyta znowu. Sprawdź, czy to `"quit"`, zanim wywołasz `int`.
  returns-quit: Dla `quit` zwracasz samo to słowo. Gdy gracz wychodzi z gry, `update` spodziewa się `None`.
  digits-only: Twoja funkcja odrzuca -3, a to przecież liczba całkowita. Niech zdecyduje `int`, z pomocą `try` i `except`.
  prints-question: Wypisujesz coś dodatkowego. Jeśli to twoje pytanie, przenieś je do nawiasów, tak jak w `input("Guess? ")`.
original: 928b0a955d0725e4
