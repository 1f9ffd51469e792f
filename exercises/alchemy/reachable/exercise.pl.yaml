title: Jak daleko zajdziesz?
task: |
  Napisz funkcję `reachable(book, start)`. Ma zwracać wszystkie substancje, które gracz może zdobyć, jeśli zaczyna z nazwami z listy `start`. Te nazwy też uwzględnij. Każdą nazwę podaj raz, w dowolnej kolejności.

  W `book` każdy przepis jest w obu kolejnościach, a `for pair in book:` odwiedza klucze tego słownika. Substancję można zmieszać z nią samą. Zostaw `book` i `start` bez zmian.
explanation: Powtarzanie, aż nic się już nie zmienia, to przydatna sztuczka. Tym samym sposobem znajdziesz każde miasto, do którego da się dojechać, albo każdą komnatę, do której da się dojść w labiryncie.
hints:
  - Graj jak ktoś cierpliwy. Wypróbuj każdy przepis, do którego masz składniki, i zatrzymaj to, co powstanie.
  - Nowe odkrycie może odblokować przepis, który masz już za sobą. Kiedy można bezpiecznie przestać?
  - Skopiuj `start`. Przejrzyj całą księgę i dodaj każdy nowy produkt, do którego masz składniki. Powtarzaj, aż całe przejście nic nie doda.
mistakes:
  one-trip: Przeglądasz księgę tylko raz. Późne odkrycie może odblokować wcześniejszy przepis, więc powtarzaj, aż nie pojawi się nic nowego.
  one-ingredient: Przepis wymaga obu składników. Sprawdź każdy osobnym `in` i połącz warunki przez `and`.
  changes-start: "`found = start` tworzy alias, więc dopisujesz do listy przekazanej do funkcji. Zacznij od kopii."
original: 9540a57865f79e08
