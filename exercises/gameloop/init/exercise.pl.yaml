title: Zacznij nową grę
task: |
  Napisz funkcję `init()`. Ma zwracać stan nowej gry: krotkę ze statusem, czyli `None`, i losowym sekretem od 1 do 10.

  Jedno wywołanie może zwrócić `(None, 8)`, a następne `(None, 3)`. Przycisk **Sprawdź** zaczyna 200 gier i pokazuje, jakie różne stany wyszły.
explanation: "`run` wywoła tę funkcję raz, w linii `status, secret = init()`."
hints:
  - Potrzebujesz dwóch wartości. Jedna jest zawsze taka sama, a druga jest losowana od nowa przy każdym wywołaniu.
  - "`randint(1, 10)` losuje sekret. Żeby zwrócić dwie wartości jako krotkę, postaw między nimi przecinek."
  - W funkcji napisz `secret = randint(1, 10)`. Potem zwróć `None` i `secret`, w tej kolejności.
mistakes:
  quoted-none: '`"None"` w cudzysłowie to zwykły tekst. Wartość, która znaczy „nic tu nie ma”, zapisujesz jako `None`, bez cudzysłowu.'
  swapped: W krotce kolejność ma znaczenie. Najpierw status, potem sekret.
  eleven: Twój sekret może wynosić 11. W przeciwieństwie do `range` funkcja `randint` obejmuje oba końce zakresu.
  secret-only: "Zwracasz tylko sekret. Stan to krotka dwóch wartości: statusu i sekretu."
phrases:
  200 new games: 200 nowych gier
  Every game has the same secret. Call `randint` inside the function.: Każda gra ma ten sam sekret. Wywołaj `randint` wewnątrz funkcji.
  Use `return` to hand back the state.: Użyj `return`, żeby zwrócić stan.
  A state is a tuple of two values.: Stan to krotka dwóch wartości.
  The first value should be `None`.: Pierwszą wartością powinno być `None`.
  The secret should be a whole number.: Sekret powinien być liczbą całkowitą.
  The secret should be from 1 to 10.: Sekret powinien być liczbą od 1 do 10.
  The secret is never {state[1]}.: Sekret nigdy nie wynosi {state[1]}.
original: fe6ab295a00a86e3
