title: Der letzte Raum
task: Alle sieben Räume werden ausgegeben. Welcher ist der letzte?
explanation: Der Brunnen („well“) liegt gleich neben dem Tor („gate“). Trotzdem erreicht sie ihn auf dem Umweg, durch sechs Tunnel.
hints:
  - Geh von jedem Raum zum ersten Nachbarn in seiner Liste, der noch nicht gesehen wurde. Beginne mit „gate“, „hall“, „den“.
wrong:
  vault: Der war bei der Breitensuche der letzte. Diese Forscherin kommt früher dorthin und geht weiter.
  mine: Die Mine hat noch einen Nachbarn, der nicht gesehen wurde.
original: d8ffb5556880f693
