title: Trzecie scalanie
task: Karty to `[7, 2, 9, 4, 6, 1, 8, 3]`. Pierwsze scalanie daje `[2, 7]`, a drugie `[4, 9]`. Co daje trzecie?
explanation: Wywołanie dla `[7, 2, 9, 4]` ma już obie swoje połowy, więc je scala. Pozostałe cztery karty są jeszcze nietknięte.
hints:
  - Wywołanie sortuje do końca lewą połowę, zanim zabierze się do prawej.
wrong:
  "[1, 6]": To będzie czwarte. Program kończy pierwszą połowę, zanim zacznie drugą.
  "[2, 7, 4, 9]": Scalanie to coś więcej niż sklejenie list. Za każdym razem bierze mniejszą z dwóch pierwszych kart.
original: a0100f23dede7a49
