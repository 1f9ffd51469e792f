title: Der dritte Raum
task: Das Programm gibt `gate` (Tor) aus und dann `hall` (Halle). Welcher Raum ist der dritte?
explanation: Der Brunnen („well“) hat sich angestellt, als das Tor dran war. Deshalb steht er vor dem Bau („den“) und dem Dachboden („loft“).
hints:
  - Schreibe die Warteschlange auf, nachdem das Tor dran war. Die Nachbarn der Halle stellen sich hinten an.
wrong:
  den: Der Bau („den“) stellt sich hinten in der Warteschlange an. Ein anderer Raum wartet schon länger.
  loft: Der Dachboden („loft“) stellt sich hinten in der Warteschlange an. Ein anderer Raum wartet schon länger.
  gate: Das Tor steht in `seen`, also kommt es nie wieder in die Warteschlange.
original: 4b9c3ab042e17ae3
