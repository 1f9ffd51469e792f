title: Powiedz graczowi
task: |
  Napisz funkcję `render(status, secret)`. Ma wypisywać jedną linię i niczego nie zwracać. Tak wyglądają te linie, gdy sekret wynosi 5.

  | Status | Wypisuje |
  |---|---|
  | `None` | `I am thinking of a number from 1 to 10.` |
  | `"lower"` | `My number is lower.` |
  | `"higher"` | `My number is higher.` |
  | `"win"` | `You win! It was 5` |
  | `"end"` | `Goodbye! It was 5` |

  Dla każdego innego statusu ma zgłaszać `ValueError`.
explanation: Wszystko, co gracz widzi z gry, jest teraz w jednym miejscu. Można by to przetłumaczyć, nie ruszając żadnej reguły.
hints:
  - "Ta funkcja ma taki sam kształt jak `show_face`: pięć gałęzi, a po nich `else`."
  - '`print("It was", secret)` wypisuje słowa, spację i liczbę.'
  - Dodaj po jednym `elif` dla `"higher"`, `"win"` i `"end"`. Pod `else:` napisz `raise ValueError("Unknown status")`.
mistakes:
  stays-quiet: Nieznany status przechodzi niezauważony. Na końcu dodaj `else`, a w nim `raise`. Samo wypisanie ostrzeżenia nie wystarczy.
  always-five: Twoja funkcja podaje 5 bez względu na sekret. Wypisz zmienną `secret`.
  returns-text: Zwracasz słowa, więc gracz ich nie zobaczy. Ta funkcja jest od pokazywania, więc użyj `print`.
  quoted-none: '`"None"` w cudzysłowie to tekst, a nie to samo co `None`. Sprawdź `status is None`.'
original: 86892eab82d73c81
