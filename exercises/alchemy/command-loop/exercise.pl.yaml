title: Pętla poleceń
task: |
  Ułóż linie w dobrej kolejności i zrób wcięcia. Pętla wciąż pyta o polecenia.

  - `x` od razu wychodzi z pętli. Potem program się żegna.
  - Na każde inne polecenie bez `+` program tylko radzi, żeby spróbować `water+fire`.
  - Wszystko inne jest mieszane.

  `in` działa też na napisach: `"+" in command` pyta, czy napis zawiera `+`.
explanation: Każdy warunek załatwia jeden szczególny przypadek i schodzi z drogi. To, co dotrze na dół pętli, musi być mieszanką.
hints:
  - Która linia musi być w pętli pierwsza? Która wykonuje się dopiero po końcu pętli?
  - W `x` nie ma `+`. Który z dwóch warunków musi więc być pierwszy?
  - Zapytaj, sprawdź `x` i zrób `break`. Potem sprawdź `+`, wypisz radę i zrób `continue`. Potem mieszaj. Pożegnanie nie ma wcięcia.
mistakes:
  advice-first: Gracz nigdy nie może wyjść. W `x` nie ma `+`, więc `continue` pomija sprawdzenie tego polecenia. Najpierw sprawdź `x`.
  goodbye-inside: Pożegnanie jest w pętli. Przesuń je do lewego marginesu, żeby wykonało się raz, po `break`.
  continue-too-soon: Rada nigdy się nie pojawia. `continue` skacze prosto na początek pętli, więc wypisz ją wcześniej.
  mixes-everything: Mieszane jest każde polecenie, nawet `x`. Linia z mieszaniem ma być po obu warunkach.
original: 67a6b991447f6a86
