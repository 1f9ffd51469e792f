title: Po trzech ruchach
task: Jak wygląda lista `middle` po trzech ruchach? Pierwszy jest dolny krążek.
explanation: Te trzy ruchy rozwiązały łamigłówkę dla dwóch krążków, z `middle` jako celem. Teraz krążek 3 ma wolną drogę.
hints:
  - Czwarty ruch przenosi krążek 3 na `right`. Gdzie muszą wtedy być dwa pozostałe?
wrong:
  "[1, 2]": Pierwszy jest dolny krążek, a krążek nigdy nie może leżeć na mniejszym.
  "[2]": Tak jest po dwóch ruchach. Krążek 1 nadal zawadza na `right`.
  "[]": Krążek 3 potrzebuje pustego słupka `right`, więc mniejsze krążki nie mogą tam czekać.
original: 91b1f6a6c46330c8
